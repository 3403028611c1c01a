#pragma once

#include "tools/bake/maths/Vector.h"

namespace dm::bake {

/// From 0 to 1, and always the same for the same numbers.
constexpr double chance(int a, int b = 0, int c = 0)
{
    unsigned hash = static_cast<unsigned>(a) * 0x9e3779b1U + static_cast<unsigned>(b) * 0x85ebca77U +
                    static_cast<unsigned>(c) * 0xc2b2ae3dU + 0x27d4eb2fU;
    hash = (hash ^ (hash >> 15U)) * 0x2c1b3c6dU;
    hash = (hash ^ (hash >> 12U)) * 0x297a2d39U;
    return ((hash ^ (hash >> 15U)) >> 8U) / 16777216.0;
}

/// From -1 to 1.
constexpr double jitter(int a, int b = 0, int c = 0)
{
    return 2 * chance(a, b, c) - 1;
}

/// Which stripe of that width `value` falls in.
inline int stripe(double value, double width)
{
    return static_cast<int>(std::floor(value / width));
}

/// Smooth blotches from 0 to 1, about one unit across.
double noise(Vec3 point);

/// Noise with finer and finer detail. It stays mostly between 0.3 and 0.7.
double clouds(Vec3 point, int octaves = 3);

} // namespace dm::bake
