#pragma once

#include "tools/bake/sculpt/Model.h"

/// What the walls, floors and ceilings of several wall sets share.
namespace dm::bake::lining {

/// Adds a surface that reaches well beyond one tile. `height` is its z at a point, and at most 0.08.
Part& slab(Model& model, const Material& material, Part::Field height);

/// A wall that is `stretch` times as long and has less than half the relief, so that it still reads from the side.
Model drawnOut(const Model& wall, double stretch);

/// 0 on the edges of a tile's surface, where all variants must agree, and 1 well inside them.
double inwardness(Vec3 point);

/// Clouds that are the variant's own in the middle of the tile, and every variant's at its edges.
double seamless(Vec3 point, Vec2 frequency, int variant);

/// 1 on a hairline crack, of which there are a few to the metre.
double crackAt(Vec3 point);

} // namespace dm::bake::lining
