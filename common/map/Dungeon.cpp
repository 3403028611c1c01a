#include "common/map/Dungeon.h"

namespace dm {

std::optional<int> Dungeon::levelNamed(QStringView levelName) const
{
    for (int i = 0; i < levels.size(); ++i) {
        if (sameName(levels[i].name, levelName))
            return i;
    }
    return std::nullopt;
}

std::optional<Place> Dungeon::placeBelow(Place place, int levelsDown) const
{
    const int level = place.level + levelsDown;
    if (level < 0 || level >= levels.size())
        return std::nullopt;
    const TilePos from = levels[place.level].offset;
    const TilePos to = levels[level].offset;
    const TilePos tile{place.tile.x + from.x - to.x, place.tile.y + from.y - to.y};
    return levels[level].contains(tile) ? std::optional(Place{level, tile}) : std::nullopt;
}

std::optional<Direction> Dungeon::doorPassage(Place place) const
{
    const auto isDoorSide = [&](Direction side) {
        return wallType(place.level, {place.tile, side}).behaviour == WallBehaviour::DoorSide;
    };
    const bool runsNorth = isDoorSide(Direction::West) || isDoorSide(Direction::East);
    const bool runsEast = isDoorSide(Direction::North) || isDoorSide(Direction::South);
    if (runsNorth == runsEast)
        return std::nullopt;
    return runsNorth ? Direction::North : Direction::East;
}

} // namespace dm
