#include "common/map/Parts.h"

#include "common/map/RisingLookup.h"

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
}

void addLevel(QList<Part>& parts, int index, const Level& level, const Catalogs& catalogs)
{
    RisingLookup tileDetails(level.allTileDetails());
    RisingLookup wallDetails(level.allWallDetails());
    RisingLookup things(level.allThings());
    level.forEachTile([&](TilePos pos) {
        const Place place{index, pos};
        if (const Details& details = tileDetails.at(pos); !details.isEmpty() || level.tile(pos) > groundTile)
            parts.append({PartKind::Tile, place, &catalogs.tiles[level.tile(pos)], details});
        for (const Direction side : allDirections) {
            const WallId wall = level.wall({pos, side});
            if (const Details& details = wallDetails.at({pos, side}); !details.isEmpty() || wall > simpleWall)
                parts.append({PartKind::Wall, place, &catalogs.walls[wall], details, side});
        }
        addThings(parts, place, things.at(pos), catalogs);
    });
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
