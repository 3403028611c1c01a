#pragma once

#include "common/map/Dungeon.h"

#include <set>

namespace dm {

enum class PartKind : std::uint8_t { Tile, Wall, Item, Monster, Marker, Device, Rail };

/// A tile, a face or a thing, seen alike. It lasts until the dungeon changes.
struct Part {
    PartKind kind;
    Place place;
    const TypeDef* type;
    Details details;
    Direction side = Direction::North;    ///< Of a wall.
    std::optional<Direction> facing = {}; ///< Of a monster group or a rail; or the side of an item's alcove.
    std::optional<Corner> corner = {};    ///< Of an item on the floor.
    int count = 1;

    Site site() const { return {place, kind == PartKind::Wall ? std::optional(side) : std::nullopt}; }
};

/// Every thing, and every tile and face that is more than a plan can say, in reading order.
DM_EXPORT QList<Part> partsOf(const Dungeon& dungeon);
/// Those of them that are on one level, in so many rows from `top`.
DM_EXPORT QList<Part> partsInRows(const Dungeon& dungeon, int level, int top = 0, int rows = limits::levelSide);
/// Those of them that are on these tiles.
DM_EXPORT QList<Part> partsAt(const Dungeon& dungeon, const std::set<Place>& places);

} // namespace dm
