#pragma once

#include "tools/bake/maths/Vector.h"

namespace dm::bake {

/// Where its three axes point.
struct Rotation {
    Vec3 x{1, 0, 0};
    Vec3 y{0, 1, 0};
    Vec3 z{0, 0, 1};

    constexpr Vec3 apply(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
    constexpr Vec3 undo(Vec3 v) const { return {dot(v, x), dot(v, y), dot(v, z)}; }
    /// The one on the right happens first.
    constexpr Rotation operator*(const Rotation& first) const
    {
        return {apply(first.x), apply(first.y), apply(first.z)};
    }
};

/// Tips the top toward the viewer.
inline Rotation pitch(double degrees)
{
    const Vec3 c = onCircle(degrees, 1);
    return {{1, 0, 0}, {0, c.y, c.x}, {0, -c.x, c.y}};
}

/// Turns the front to the right.
inline Rotation yaw(double degrees)
{
    const Vec3 c = onCircle(degrees, 1);
    return {{c.y, 0, -c.x}, {0, 1, 0}, {c.x, 0, c.y}};
}

/// Leans the top to the right.
inline Rotation roll(double degrees)
{
    const Vec3 c = onCircle(degrees, 1);
    return {{c.y, -c.x, 0}, {c.x, c.y, 0}, {0, 0, 1}};
}

/// Points the top along `direction`, and keeps the front as near to the viewer as it can.
inline Rotation along(Vec3 direction)
{
    const Vec3 up = unit(direction);
    const Vec3 right = unit(cross(up, {0, 0.01, 1}));
    return {right, up, cross(right, up)};
}

/// A place, an attitude and a size to build in.
struct Frame {
    Vec3 origin = {};
    Rotation rotation = {};
    double scale = 1;

    constexpr Vec3 toOuter(Vec3 inner) const { return origin + rotation.apply(inner) * scale; }
    constexpr Vec3 toInner(Vec3 outer) const { return rotation.undo(outer - origin) / scale; }
    /// `inner`, which is given within this frame, as seen from outside it.
    constexpr Frame operator*(const Frame& inner) const
    {
        return {toOuter(inner.origin), rotation * inner.rotation, scale * inner.scale};
    }
};

struct Bounds {
    Vec3 low = all(1e9);
    Vec3 high = all(-1e9);

    constexpr void include(const Bounds& other)
    {
        low = lowest(low, other.low);
        high = highest(high, other.high);
    }

    constexpr bool isEmpty() const { return low.x > high.x; }
    constexpr Vec3 centre() const { return (low + high) / 2; }
    constexpr Bounds grown(double by) const { return {low - all(by), high + all(by)}; }

    constexpr double squaredDistance(Vec3 point) const
    {
        const Vec3 gap = highest(highest(low - point, point - high), {});
        return dot(gap, gap);
    }

    /// The bounds of this box once it is placed by `frame`.
    Bounds within(const Frame& frame) const
    {
        const Vec3 half = (high - low) * (frame.scale / 2);
        const Rotation& r = frame.rotation;
        const Vec3 reach = absolute(r.x) * half.x + absolute(r.y) * half.y + absolute(r.z) * half.z;
        const Vec3 middle = frame.toOuter(centre());
        return {middle - reach, middle + reach};
    }
};

} // namespace dm::bake
