#pragma once

/// Where a champion's face shows on a Portrait wall, in metres. It is 64 x 58 pixels on the party's own wall.
namespace dm::layout {

inline constexpr double glassMiddle = 1.3;
inline constexpr double glassHalfWidth = 0.32;
inline constexpr double glassHalfHeight = 0.29;

} // namespace dm::layout
