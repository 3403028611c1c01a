#pragma once

#include "tools/bake/oven/Recipe.h"

#include <cstdint>

namespace dm::bake {

enum class Pose : std::uint8_t { Walk1, Walk2, WindUp, Strike, Hurt };

/// One value for each pose, in their order.
template <typename T>
using ByPose = std::array<T, 5>;

template <typename T>
T during(Pose pose, const ByPose<T>& values)
{
    return values[static_cast<size_t>(pose)];
}

/// How a monster is shown. Its model faces the viewer, over the origin, and the floor is y = 0.
struct MonsterStaging {
    Vec3 face;           ///< The middle of the icon, in the first pose.
    double iconSpan = 1; ///< The metres that the icon takes in.
    double turn = 0;     ///< Degrees off head-on, from the front and the back. A long body would hide behind its head.
    double tilt = 0;     ///< Degrees that a low body is tipped toward the viewer, to show its back.
};

/// Adds the 32 x 32 icon, and each pose from the front, the side and the back at each distance.
void addMonster(Sheet& sheet, const QString& name, Model (*sculpt)(Pose), const MonsterStaging& staging);

} // namespace dm::bake
