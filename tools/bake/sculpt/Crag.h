#pragma once

#include "tools/bake/sculpt/Model.h"

namespace dm::bake {

/// Adds an egg with flakes struck off it all round, the deepest down to `core` times its size.
Part& addCrag(Part& part, Vec3 radii, double core, int seed);

/// Adds an angular piece of stone, whose shape, tone and attitude follow from `seed`.
void addChip(Model& model, Vec3 centre, double size, Colour colour, int seed);

} // namespace dm::bake
