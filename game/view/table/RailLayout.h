#pragma once

#include "game/view/table/Projection.h"

/// The measures of the railway, in metres. A wagon's nose points toward the viewer.
namespace dm::layout {

inline constexpr double halfGauge = 0.55;
inline constexpr double railHeight = 0.12;

/// The rim of a cart's tub.
inline constexpr double tubHalfWidth = 0.74;
inline constexpr double tubHalfLength = 1.22;
inline constexpr double tubHeight = 1.0;

inline constexpr ViewPoint chimneyTop{0, 1.8, 0.82};

} // namespace dm::layout
