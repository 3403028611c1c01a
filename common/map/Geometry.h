#pragma once

#include "common/base/Export.h"

#include <QString>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>

namespace dm {

/// Clockwise, so that adding one turns right.
enum class Direction : std::uint8_t { North, East, South, West };

/// Clockwise; each is the corner ahead and to the left of the direction with the same number.
enum class Corner : std::uint8_t { NorthWest, NorthEast, SouthEast, SouthWest };

inline constexpr std::array allDirections{Direction::North, Direction::East, Direction::South, Direction::West};
inline constexpr std::array allCorners{Corner::NorthWest, Corner::NorthEast, Corner::SouthEast, Corner::SouthWest};

constexpr Direction turned(Direction direction, int rightTurns)
{
    return static_cast<Direction>((static_cast<int>(direction) + rightTurns) & 3);
}
constexpr Direction rightOf(Direction direction)
{
    return turned(direction, 1);
}
constexpr Direction opposite(Direction direction)
{
    return turned(direction, 2);
}
constexpr Direction leftOf(Direction direction)
{
    return turned(direction, 3);
}

constexpr Corner turned(Corner corner, int rightTurns)
{
    return static_cast<Corner>((static_cast<int>(corner) + rightTurns) & 3);
}
constexpr Corner aheadLeft(Direction facing)
{
    return static_cast<Corner>(facing);
}
constexpr Corner aheadRight(Direction facing)
{
    return aheadLeft(rightOf(facing));
}
constexpr Corner behindRight(Direction facing)
{
    return aheadLeft(opposite(facing));
}
constexpr Corner behindLeft(Direction facing)
{
    return aheadLeft(leftOf(facing));
}

/// Whether it is one of the two corners that the party can reach.
constexpr bool isAhead(Corner corner, Direction facing)
{
    return corner == aheadLeft(facing) || corner == aheadRight(facing);
}

/// A tile of one level. x grows east and y south; tiles sort in reading order.
struct TilePos {
    int x = 0;
    int y = 0;

    constexpr TilePos moved(Direction direction, int steps = 1) const
    {
        switch (direction) {
        case Direction::North:
            return {x, y - steps};
        case Direction::East:
            return {x + steps, y};
        case Direction::South:
            return {x, y + steps};
        case Direction::West:
            return {x - steps, y};
        }
        return *this;
    }

    constexpr bool operator==(const TilePos&) const = default;
    constexpr std::strong_ordering operator<=>(const TilePos& other) const
    {
        return y != other.y ? y <=> other.y : x <=> other.x;
    }
};

/// Steps along the grid, with nothing in the way.
constexpr int tilesBetween(TilePos a, TilePos b)
{
    return (a.x > b.x ? a.x - b.x : b.x - a.x) + (a.y > b.y ? a.y - b.y : b.y - a.y);
}

/// One of the four inner faces of a tile.
struct FacePos {
    TilePos tile;
    Direction side = Direction::North;

    /// The other face of the same edge, which belongs to the neighbouring tile.
    constexpr FacePos reverse() const { return {tile.moved(side), opposite(side)}; }
    constexpr auto operator<=>(const FacePos&) const = default;
};

/// A tile of a dungeon. `level` counts from the top.
struct Place {
    int level = 0;
    TilePos tile;

    constexpr Place moved(Direction direction) const { return {level, tile.moved(direction)}; }
    constexpr auto operator<=>(const Place&) const = default;
};

/// A tile, or with a side one of its faces.
struct Site {
    Place place;
    std::optional<Direction> side = {};

    constexpr auto operator<=>(const Site&) const = default;
};

/// Where the party stands and which way it looks.
struct Pose {
    Place place;
    Direction facing = Direction::North;

    constexpr bool operator==(const Pose&) const = default;
};

/// The words that files use: "north", "nw".
DM_EXPORT QString nameOf(Direction direction);
DM_EXPORT QString nameOf(Corner corner);
DM_EXPORT std::optional<Direction> directionNamed(QStringView name);
DM_EXPORT std::optional<Corner> cornerNamed(QStringView name);

} // namespace dm
