#include "common/check/Inspection.h"

namespace dm {

void checkDoorSides(Inspection& inspection)
{
    for (const Part& part : inspection.parts) {
        if (part.kind != PartKind::Tile || !inspection.isDoor(part.place))
            continue;
        const auto isDoorSide = [&](Direction side) {
            return inspection.behaviour(part.place.level, {part.place.tile, side}) == WallBehaviour::DoorSide;
        };
        const std::optional<Direction> passage = inspection.dungeon.doorPassage(part.place);
        if (passage && isDoorSide(leftOf(*passage)) && isDoorSide(rightOf(*passage)))
            continue;
        inspection.error("door-sides", Inspection::tr("A door needs exactly two Door Side faces, opposite each other."),
                         part.place);
    }
}

} // namespace dm
