#include "editor/document/edits/levels/StartEdits.h"
#include "editor/document/edits/DoorEdits.h"
#include "editor/document/edits/ObjectEdits.h"
#include "editor/document/edits/TerrainEdits.h"
#include <algorithm>

namespace dm::editor {

bool mayStartAt(const Dungeon& dungeon, Place place)
{
    return !dungeon.isRock(place) && !isDoor(dungeon, place) && thingsAt(dungeon, place).monsters.isEmpty();
}

void setStart(Transaction& edit, Pose start)
{
    if (edit.dungeon().isRock(start.place))
        edit.notify(Transaction::tr("The party cannot start in rock. Dig here first."));
    else if (isDoor(edit.dungeon(), start.place))
        edit.notify(Transaction::tr("The party cannot start in a door."));
    else if (!thingsAt(edit.dungeon(), start.place).monsters.isEmpty())
        edit.notify(Transaction::tr("The party cannot start among monsters."));
    else
        edit.apply(StartChange{start});
}

QString moveStart(Transaction& edit, Pose start)
{
    edit.apply(StartChange{start});
    const auto [level, pos] = start.place;
    return Transaction::tr("The start has moved to %1, %2 on “%3”.")
        .arg(QString::number(pos.x), QString::number(pos.y), edit.dungeon().levels[level].name);
}

QString rescueStart(Transaction& edit, Place near)
{
    const Dungeon& dungeon = edit.dungeon();
    const Level& level = dungeon.levels[near.level];
    const TilePos inside{std::clamp(near.tile.x, 0, level.width() - 1), std::clamp(near.tile.y, 0, level.height() - 1)};
    const auto found = nearestTile(level, inside, [&](TilePos pos) {
        const TileType& type = dungeon.tileType({near.level, pos});
        return type.behaviour == TileBehaviour::Floor && type.mechanism == MechanismKind::None &&
               mayStartAt(dungeon, {near.level, pos});
    });
    const Place place{near.level, found.value_or(inside)};
    if (!found) {
        removeDoor(edit, place);
        carve(edit, place);
        while (!thingsAt(dungeon, place).monsters.isEmpty())
            remove(edit, ObjectRef::thing(PartKind::Monster, place, 0));
    }
    if (!found && place == dungeon.start.place)
        return Transaction::tr("The start's tile stays floor.");
    return moveStart(edit, {place, dungeon.start.facing});
}

} // namespace dm::editor
