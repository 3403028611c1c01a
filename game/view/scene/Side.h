#pragma once

#include "common/map/Geometry.h"
#include "game/view/table/Plane.h"

namespace dm {

/// The sides of a tile as the party sees them, clockwise.
enum class Side : std::uint8_t { Front, Right, Back, Left };

constexpr Side sideOf(Direction direction, Direction facing)
{
    return static_cast<Side>(turned(direction, -static_cast<int>(facing)));
}

/// Turns a point clockwise about the middle of its tile, as far as from the Front to that side.
constexpr ViewPoint turnedTo(Side side, ViewPoint point)
{
    for (int turn = 0; turn < static_cast<int>(side); ++turn)
        point = {-point.z, point.y, point.x};
    return point;
}

constexpr ViewCell cellAt(int across, int ahead)
{
    return {partyCell.column + across, partyCell.row - ahead};
}

/// Of a face that can be seen: any but the Back.
constexpr Plane planeOf(ViewCell cell, Side side)
{
    if (side == Side::Front)
        return Plane::front(cell);
    return side == Side::Left ? Plane::left(cell) : Plane::right(cell);
}

constexpr ViewPoint operator+(ViewPoint a, ViewPoint b)
{
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}

} // namespace dm
