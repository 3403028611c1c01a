#include "common/check/Inspection.h"

namespace dm {

void checkUndeclaredTypes(Inspection& inspection)
{
    constexpr const char* rule = "undeclared-type";
    for (const Part& part : inspection.parts) {
        if (!part.type->isDeclared)
            inspection.error(rule, Inspection::tr("No catalog declares the type %1.").arg(inQuotes(part.type->name)),
                             part.place);
    }
    for (const Level& level : inspection.dungeon.levels) {
        if (!level.wallSet.isEmpty() && !inspection.dungeon.catalogs.wallSets.find(level.wallSet)) {
            inspection.error(rule, Inspection::tr("No catalog declares the wall set %1 of the level %2.")
                                       .arg(inQuotes(level.wallSet), inQuotes(level.name)));
        }
    }
}

} // namespace dm
