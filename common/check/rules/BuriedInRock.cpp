#include "common/check/Inspection.h"

namespace dm {

void checkBuriedInRock(Inspection& inspection)
{
    const Dungeon& dungeon = inspection.dungeon;
    if (dungeon.isRock(dungeon.start.place))
        inspection.error("start-in-rock", Inspection::tr("The party starts in solid rock."), dungeon.start.place);
    for (const Part& part : inspection.parts) {
        // A marker may be a note about the rock itself.
        if ((part.kind == PartKind::Item || part.kind == PartKind::Monster) && dungeon.isRock(part.place))
            inspection.error("thing-in-rock", Inspection::tr("This %1 is in solid rock.").arg(part.type->name),
                             part.place);
    }
}

} // namespace dm
