#pragma once

#include "game/view/table/ViewTable.h"

/// Where things stand within a tile, in metres, and the view table that follows from that.
namespace dm::layout {

/// A leaf reaches a little behind the frame on every side.
inline constexpr double leafHalfWidth = 1.04;
inline constexpr double leafHeight = 1.96;
inline constexpr double leafOrnateHeight = 1.2;
inline constexpr ViewPoint doorButton{1.22, 1.2, 0.3};
/// How far the frame's masonry stands before the leaf.
inline constexpr double frameDepth = 0.16;

/// The middle of the corner where items lie.
ViewPoint itemSpot(ViewCell cell, Slot slot);

/// What dm-bake writes to the data folder.
ViewTable projectTable();

} // namespace dm::layout
