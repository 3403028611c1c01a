#pragma once

#include "tools/bake/sculpt/Model.h"

namespace dm::bake {

/// Adds one dressed, chipped block of stone. Each is a part of its own, with its own tone and its own cracks.
/// `lean` is in degrees to the right.
Part& block(Model& model, Vec3 centre, Vec3 half, double rounding = 0.03, double lean = 0, Colour tint = all(1));

} // namespace dm::bake
