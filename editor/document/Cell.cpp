#include "editor/document/Cell.h"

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

std::optional<Place> nearestFloor(const Dungeon& dungeon, Place place, Doorways doorways)
{
    const auto serves = [&](Place candidate) {
        return !dungeon.isRock(candidate) && (doorways == Doorways::Count || !isDoor(dungeon, candidate));
    };
    if (serves(place))
        return place;
    const Level& level = dungeon.levels[place.level];
    std::optional<Place> nearest;
    int fewestSteps = std::numeric_limits<int>::max();
    for (int y = 0; y < level.height(); ++y) {
        for (int x = 0; x < level.width(); ++x) {
            const Place candidate{place.level, {x, y}};
            const int steps = std::abs(x - place.tile.x) + std::abs(y - place.tile.y);
            if (steps < fewestSteps && serves(candidate)) {
                nearest = candidate;
                fewestSteps = steps;
            }
        }
    }
    return nearest;
}

} // namespace dm::editor
