#pragma once

#include "tools/bake/kinds/Pieces.h"

// For what is sunk into a floor or a ceiling, and shows only through its mouth.

namespace dm::bake {

/// Stone is mossy near y = 0, so what is to be trodden clean is built this high and then lowered.
inline constexpr double aboveMoss = 0.45;

/// The pixels of a level rectangle about `middle`, which is given within `frame`.
QPolygonF mouthOf(const Frame& frame, Vec3 middle, Vec2 half);

/// Four walls of blocks around the origin, `courses` deep from y = 0, that fade into the dark. `way` is -1 for a
/// shaft that goes down and 1 for one that goes up.
Model shaft(Vec2 half, int courses, double way);

/// A flat border of dressed stones, outside a rectangle about the origin.
Model kerb(Vec2 half, double width, double thickness);

} // namespace dm::bake
