#pragma once

#include "tools/bake/sculpt/Model.h"

/// The dead of the ossuary, and the niches that they are stacked in.
namespace dm::bake::burials {

Material oldBone(int seed);

/// A skull with no jaw, 0.2 m each way, that rests on y = 0. The seed gives its tone and its tilt.
Model cranium(int seed);

struct Niche {
    Vec3 sill; ///< The middle of its front edge.
    double halfWidth = 0;
    double height = 0;
    int seed = 0;
    bool isLit = false; ///< By a corpse candle.
};

/// Cuts the niche into `wall`, which is a part of `model`, and fills it.
void addNiche(Model& model, Part& wall, const Niche& niche);

} // namespace dm::bake::burials
