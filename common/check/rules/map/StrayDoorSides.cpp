#include "common/check/Inspection.h"

namespace dm {

void checkStrayDoorSides(Inspection& inspection)
{
    for (const Part& part : inspection.parts) {
        const FacePos face{part.place.tile, part.side};
        const int level = part.place.level;
        if (part.kind != PartKind::Wall || inspection.behaviour(level, face) != WallBehaviour::DoorSide ||
            inspection.mayBe({part.place}, MechanismKind::Door))
            continue;
        inspection.warning(
            "stray-door-side",
            Inspection::tr(
                "The %1 face is a Door Side, but this tile is not a door. Make the tile a door, or the face a wall.")
                .arg(nameOf(part.side)),
            part.place, Fix{Inspection::tr("Make it a plain wall"), [level, face](Dungeon& mended) {
                                mended.levels[level].setWall(face, simpleWall);
                            }});
    }
}

} // namespace dm
