#pragma once

/// The squares within which flat ornates are fitted, in metres. They are the boxes of the view table.
namespace dm::layout {

inline constexpr double wallOrnateSpan = 1.1;
inline constexpr double wallOrnateHeight = 1.25;
inline constexpr double floorOrnateSpan = 1.6;
inline constexpr double leafOrnateSpan = 0.7;

} // namespace dm::layout
