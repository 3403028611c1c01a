#include "common/map/Parts.h"

#include <algorithm>

namespace dm {
namespace {

void addThings(QList<Part>& parts, Place place, const Things& things, const Catalogs& catalogs)
{
    for (const Item& item : things.items)
        parts.append({PartKind::Item, place, &catalogs.items[item.type], item.details});
    for (const MonsterGroup& group : things.monsters)
        parts.append({PartKind::Monster, place, &catalogs.monsters[group.type], group.details});
    for (const Marker& marker : things.markers)
        parts.append({PartKind::Marker, place, &markerType(), marker.details});
    for (const Device& device : things.devices)
        parts.append({PartKind::Device, place, &catalogs.devices[device.type], device.details});
}

void addLevel(QList<Part>& parts, int index, const Level& level, const Catalogs& catalogs)
{
    std::vector<TilePos> unusual;
    level.forEachTile([&](TilePos pos) {
        const CellTypes& cell = level.cell(pos);
        if (cell.tile > groundTile || std::ranges::max(cell.walls) > simpleWall)
            unusual.push_back(pos);
    });
    for (const TilePos pos : level.withDetailedTiles(std::move(unusual))) {
        const Place place{index, pos};
        if (const Details details = level.details(pos); !details.isEmpty() || level.tile(pos) > groundTile)
            parts.append({PartKind::Tile, place, &catalogs.tiles[level.tile(pos)], details});
        for (const Direction side : allDirections) {
            const FacePos face{pos, side};
            if (const Details details = level.details(face); !details.isEmpty() || level.wall(face) > simpleWall)
                parts.append({PartKind::Wall, place, &catalogs.walls[level.wall(face)], details, side});
        }
        addThings(parts, place, level.things(pos), catalogs);
    }
}

} // namespace

QList<Part> partsOf(const Dungeon& dungeon)
{
    QList<Part> parts;
    for (int i = 0; i < dungeon.levels.size(); ++i)
        addLevel(parts, i, dungeon.levels[i], dungeon.catalogs);
    return parts;
}

} // namespace dm
