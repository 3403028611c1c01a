#include "common/check/Inspection.h"

namespace dm {

void checkSidewaysDoors(Inspection& inspection)
{
    for (const Part& part : inspection.parts) {
        if (part.kind != PartKind::Tile || !inspection.isDoor(part.place))
            continue;
        const std::optional<Direction> passage = inspection.dungeon.doorPassage(part.place);
        if (!passage)
            continue;
        for (const Direction side : {leftOf(*passage), rightOf(*passage)}) {
            // A move is stopped by the face of the tile being left, so the Door Side itself keeps nobody out.
            const FacePos outer = FacePos{part.place.tile, side}.reverse();
            if (inspection.dungeon.isRock({part.place.level, outer.tile}) ||
                inspection.behaviour(part.place.level, outer) != WallBehaviour::Open)
                continue;
            inspection.error(
                "door-sideways",
                Inspection::tr("This door can be entered sideways: the tile to its %1 needs a wall on its %2 face.")
                    .arg(nameOf(side), nameOf(outer.side)),
                part.place);
        }
    }
}

} // namespace dm
