#pragma once

#include "game/view/table/Projection.h"

#include <cstdint>

namespace dm {

/// A flat surface in the view, square to its axes.
struct Plane {
    /// The way that it faces: a floor faces up, and a wall on the left faces right.
    enum class Facing : std::uint8_t { Up, Down, Right, Left, Viewer };

    Facing facing = Facing::Viewer;
    double position = 0; ///< Along the axis that it faces.

    static constexpr Plane floor() { return {Facing::Up, 0}; }
    static constexpr Plane ceiling() { return {Facing::Down, projection::wallHeight}; }
    static constexpr Plane upright(double z) { return {Facing::Viewer, z}; }
    static constexpr Plane front(ViewCell cell) { return upright(projection::centreOf(cell).z - projection::halfTile); }
    static constexpr Plane left(ViewCell cell)
    {
        return {Facing::Right, projection::centreOf(cell).x - projection::halfTile};
    }
    static constexpr Plane right(ViewCell cell)
    {
        return {Facing::Left, projection::centreOf(cell).x + projection::halfTile};
    }

    ViewPoint normal() const;
    /// The point of it that shows at `pixel`. Past its horizon, that is a point very far away.
    ViewPoint pointAt(QPointF pixel) const;
};

} // namespace dm
