#include "editor/document/parts/Cell.h"

#include "common/base/Task.h"
#include "editor/document/parts/Weight.h"

namespace dm::editor {

bool contains(const Dungeon& dungeon, Place place)
{
    return place.level >= 0 && place.level < dungeon.levels.size() && dungeon.levels[place.level].contains(place.tile);
}

bool isDoor(const Dungeon& dungeon, Place place)
{
    return dungeon.tileType(place).behaviour == TileBehaviour::Door;
}

bool isAlcove(const Dungeon& dungeon, FacePlace face)
{
    return dungeon.wallType(face.place.level, face.pos()).mechanism == MechanismKind::Alcove;
}

WallBehaviour behaviourOf(const Dungeon& dungeon, FacePlace face)
{
    return dungeon.wallType(face.place.level, face.pos()).behaviour;
}

Things thingsAt(const Dungeon& dungeon, Place place)
{
    return dungeon.levels[place.level].things(place.tile);
}

Face faceAt(const Dungeon& dungeon, FacePlace face)
{
    const Level& level = dungeon.levels[face.place.level];
    return {level.wall(face.pos()), level.details(face.pos())};
}

Cell cellAt(const Level& level, TilePos pos)
{
    Cell cell{level.tile(pos), level.details(pos), {}, level.things(pos)};
    for (const Direction side : allDirections)
        cell.face(side) = {level.wall({pos, side}), level.details(FacePos{pos, side})};
    return cell;
}

void setCell(Level& level, TilePos pos, const Cell& cell)
{
    level.setTile(pos, cell.type);
    level.setDetails(pos, cell.details);
    level.setThings(pos, cell.things);
    for (const Direction side : allDirections) {
        level.setWall({pos, side}, cell.face(side).type);
        level.setDetails(FacePos{pos, side}, cell.face(side).details);
    }
}

bool isDoorFrame(const Dungeon& dungeon, FacePlace face)
{
    return behaviourOf(dungeon, face) == WallBehaviour::DoorSide && isDoor(dungeon, face.place);
}

void forEachTileIn(const Level& level, const QRect& tiles, const std::function<void(TilePos)>& bare,
                   const std::function<void(TilePos)>& other)
{
    const QRect box = tiles & tilesOf(level);
    if (qint64{box.width()} * box.height() <= mostAtOnce) {
        forEachTileIn(box, other);
        return;
    }
    const std::vector<TilePos> detailed = level.withDetailedTiles({});
    auto next = detailed.begin();
    forEachTileIn(box, [&](TilePos pos) {
        Task::leaveIfCancelled();
        next = std::find_if(next, detailed.end(), [pos](TilePos each) { return each >= pos; });
        (next != detailed.end() && *next == pos ? other : bare)(pos);
    });
}

void copyTiles(const Level& from, const QRect& tiles, Level& to, QPoint corner)
{
    const auto moved = [&](TilePos pos) { return tileAt(pointOf(pos) - tiles.topLeft() + corner); };
    const auto copyTypes = [&](TilePos pos) {
        to.setTile(moved(pos), from.tile(pos));
        for (const Direction side : allDirections)
            to.setWall({moved(pos), side}, from.wall({pos, side}));
    };
    forEachTileIn(from, tiles, copyTypes, [&](TilePos pos) { setCell(to, moved(pos), cellAt(from, pos)); });
}

} // namespace dm::editor
