#pragma once

#include "tools/bake/maths/Vector.h"

#include <span>

/// Distances to shapes about the origin, negative inside.
namespace dm::bake::distance {

inline double toBox(Vec3 point, Vec3 half, double rounding = 0)
{
    const Vec3 gap = absolute(point) - half + all(rounding);
    return length(highest(gap, {})) + std::min(largest(gap), 0.0) - rounding;
}

inline double toEllipsoid(Vec3 point, Vec3 radii)
{
    const double scaled = length(point / radii);
    return scaled < 1e-9 ? -std::min({radii.x, radii.y, radii.z})
                         : scaled * (scaled - 1) / length(point / (radii * radii));
}

/// A flat shape, `flat` away in the x-y plane, given a thickness in z.
inline double toSlab(double flat, double z, double halfThickness, double rounding = 0)
{
    const double side = flat + rounding;
    const double face = std::abs(z) - halfThickness + rounding;
    return length(std::max(side, 0.0), std::max(face, 0.0)) + std::min(std::max(side, face), 0.0) - rounding;
}

/// In the x-y plane.
inline double toSegment(Vec3 point, Vec2 from, Vec2 to)
{
    const Vec3 edge{to.x - from.x, to.y - from.y, 0};
    const Vec3 offset{point.x - from.x, point.y - from.y, 0};
    return length(offset - edge * saturate(dot(offset, edge) / (dot(edge, edge) + 1e-12)));
}

/// In the x-y plane.
inline double toPolygon(Vec3 point, std::span<const Vec2> corners)
{
    double nearest = 1e9;
    bool isInside = false;
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        nearest = std::min(nearest, toSegment(point, from, to));
        if ((from.y > point.y) != (to.y > point.y) && point.x < mix(from.x, to.x, (point.y - from.y) / (to.y - from.y)))
            isInside = !isInside;
        from = to;
    }
    return isInside ? -nearest : nearest;
}

} // namespace dm::bake::distance
