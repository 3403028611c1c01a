#include "common/check/Inspection.h"

namespace dm {

void checkRepeatedIds(Inspection& inspection)
{
    for (const Part& part : inspection.parts) {
        const Part* first = inspection.partCalled(part.details.id);
        if (!first || first == &part)
            continue;
        inspection.error("repeated-id",
                         Inspection::tr("The id %1 already belongs to the %2 at %3,%4 on %5.")
                             .arg(inQuotes(part.details.id), first->type->name, QString::number(first->place.tile.x),
                                  QString::number(first->place.tile.y),
                                  inspection.dungeon.levels[first->place.level].name),
                         part.place);
    }
}

} // namespace dm
