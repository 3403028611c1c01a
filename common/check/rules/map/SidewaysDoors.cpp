#include "common/check/Inspection.h"
#include "common/check/Repairs.h"

namespace dm {
namespace {

void checkSide(Inspection& inspection, Place door, Direction side)
{
    const Dungeon& dungeon = inspection.dungeon;
    if (!mayBeEnteredFrom(dungeon, door, side))
        return;
    const FacePos outer = FacePos{door.tile, side}.reverse();
    std::optional<Fix> fix;
    if (isPlainFace(dungeon, door.level, outer)) {
        fix = Fix{Inspection::tr("Build the wall"),
                  [level = door.level, outer](Dungeon& mended) { mended.levels[level].setWall(outer, simpleWall); }};
    }
    inspection.error(
        "door-sideways",
        Inspection::tr(
            "This door can be entered sideways: the tile to its %1 needs a solid wall on its %2 face, which is %3.")
            .arg(nameOf(side), nameOf(outer.side), dungeon.wallType(door.level, outer).name),
        door, fix);
}

} // namespace

void checkSidewaysDoors(Inspection& inspection)
{
    for (const Part* door : inspection.mechanisms(MechanismKind::Door)) {
        if (const std::optional<Direction> passage = inspection.dungeon.doorPassage(door->place)) {
            checkSide(inspection, door->place, leftOf(*passage));
            checkSide(inspection, door->place, rightOf(*passage));
        }
    }
}

} // namespace dm
