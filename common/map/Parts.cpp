#include "common/map/Parts.h"

#include <algorithm>

namespace dm {
namespace {

void addThings(QList<Part>& parts, Place place, const Things& things, const Catalogs& catalogs)
{
    for (const Item& item : things.items)
        parts.append({PartKind::Item,
                      place,
                      &catalogs.items[item.type],
                      item.details,
                      {},
                      item.side,
                      item.side ? std::nullopt : std::optional(item.corner)});
    for (const MonsterGroup& group : things.monsters)
        parts.append({PartKind::Monster,
                      place,
                      &catalogs.monsters[group.type],
                      group.details,
                      {},
                      group.facing,
                      {},
                      group.count});
    for (const Marker& marker : things.markers)
        parts.append({PartKind::Marker, place, &markerType(), marker.details});
    for (const Device& device : things.devices)
        parts.append({PartKind::Device, place, &catalogs.devices[device.type], device.details});
    if (const std::optional<Rail>& rail = things.rail)
        parts.append({PartKind::Rail, place, &catalogs.rails[rail->type], rail->details, {}, rail->facing});
}

void addTile(QList<Part>& parts, const Dungeon& dungeon, Place place)
{
    const Level& level = dungeon.levels[place.level];
    const Catalogs& catalogs = dungeon.catalogs;
    const TilePos pos = place.tile;
    if (const Details details = level.details(pos); !details.isEmpty() || level.tile(pos) > groundTile)
        parts.append({PartKind::Tile, place, &catalogs.tiles[level.tile(pos)], details});
    for (const Direction side : allDirections) {
        const FacePos face{pos, side};
        if (const Details details = level.details(face); !details.isEmpty() || level.wall(face) > simpleWall)
            parts.append({PartKind::Wall, place, &catalogs.walls[level.wall(face)], details, side});
    }
    addThings(parts, place, level.things(pos), catalogs);
}

/// From row `top` to the one before `end`.
std::vector<TilePos> tilesWithParts(const Level& level, int top, int end)
{
    std::vector<TilePos> tiles;
    for (int y = top; y < end; ++y) {
        for (int x = 0; x < level.width(); ++x) {
            if (const CellTypes& cell = level.cell({x, y});
                cell.tile > groundTile || std::ranges::max(cell.walls) > simpleWall)
                tiles.push_back({x, y});
        }
    }
    return level.withDetailedTiles(std::move(tiles), top, end);
}

} // namespace

QList<Part> partsOf(const Dungeon& dungeon)
{
    QList<Part> parts;
    for (int level = 0; level < dungeon.levels.size(); ++level)
        parts += partsInRows(dungeon, level);
    return parts;
}

QList<Part> partsInRows(const Dungeon& dungeon, int level, int top, int rows)
{
    const Level& tiles = dungeon.levels[level];
    QList<Part> parts;
    for (const TilePos pos : tilesWithParts(tiles, top, std::min(top + rows, tiles.height())))
        addTile(parts, dungeon, {level, pos});
    return parts;
}

QList<Part> partsAt(const Dungeon& dungeon, const std::set<Place>& places)
{
    QList<Part> parts;
    for (const Place place : places)
        addTile(parts, dungeon, place);
    return parts;
}

} // namespace dm
