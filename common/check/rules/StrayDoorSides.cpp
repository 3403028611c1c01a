#include "common/check/Inspection.h"

namespace dm {

void checkStrayDoorSides(Inspection& inspection)
{
    for (const Part& part : inspection.parts) {
        if (part.kind != PartKind::Wall || inspection.isDoor(part.place) ||
            inspection.behaviour(part.place.level, {part.place.tile, part.side}) != WallBehaviour::DoorSide)
            continue;
        inspection.warning(
            "stray-door-side",
            Inspection::tr("The %1 face is a Door Side, but this tile is not a door.").arg(nameOf(part.side)),
            part.place,
            Fix{Inspection::tr("Make it a plain wall"), [site = part.place, side = part.side](Dungeon& dungeon) {
                    dungeon.levels[site.level].setWall({site.tile, side}, simpleWall);
                }});
    }
}

} // namespace dm
