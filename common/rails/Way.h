#pragma once

#include "common/map/Geometry.h"

#include <QList>

namespace dm {

/// One line of rails across a tile, from the middle of one side to the middle of another.
struct Way {
    Direction from = Direction::South;
    Direction to = Direction::North;
    bool hasBuffer = false; ///< It ends at a stop on its `to` side, which is opposite `from`.

    static constexpr Way deadEnd(Direction side) { return {side, opposite(side), true}; }

    /// Whether it leads out of the tile by that side.
    constexpr bool reaches(Direction side) const { return from == side || (to == side && !hasBuffer); }
    constexpr Direction otherEnd(Direction side) const { return side == from ? to : from; }
    /// The same rails, whichever end is named first.
    constexpr bool isLike(Way other) const { return *this == other || (!hasBuffer && Way{to, from} == other); }

    constexpr bool operator==(const Way&) const = default;
};

/// Those of one piece: one, or two that cross, or the two of a switch, of which the first is set while it is off.
using Ways = QList<Way>;

/// The side at which the ways of a switch meet. Nothing for any other piece.
inline std::optional<Direction> trunkOf(const Ways& ways)
{
    for (const Direction side : allDirections) {
        if (ways.size() == 2 && ways[0].reaches(side) && ways[1].reaches(side))
            return side;
    }
    return std::nullopt;
}

inline bool reaches(const Ways& ways, Direction side)
{
    return std::ranges::any_of(ways, [side](Way way) { return way.reaches(side); });
}

} // namespace dm
