#pragma once

/// The measures of what is cut into a floor or a wall, in metres. The view shows things through them.
namespace dm::layout {

inline constexpr double pitHalfSide = 1.3;

inline constexpr double alcoveSill = 1.0;
inline constexpr double alcoveHeight = 0.75;
inline constexpr double alcoveHalfWidth = 0.6;

/// The blank field of an inscription's tablet.
inline constexpr double tabletHalfWidth = 1.0;
inline constexpr double tabletBottom = 0.85;
inline constexpr double tabletTop = 1.85;

} // namespace dm::layout
