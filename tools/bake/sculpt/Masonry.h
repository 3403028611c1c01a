#pragma once

#include "tools/bake/sculpt/Model.h"

namespace dm::bake {

/// How a wall or a floor is laid.
struct MasonryStyle {
    std::vector<double> courses; ///< The height of each joint, from 0 to the top. Equal on all walls, so corners meet.
    std::vector<Colour> tints;   ///< Each stone takes one.
    Colour mortar = rgb(0x34322e);
    double stoneLength = 0.6;
    double relief = 1;
    double stretch = 1;    ///< 2 for side walls, whose pattern foreshortening would turn to stripes.
    double cracked = 0.3;  ///< The share of stones.
    double moss = 0;       ///< Added to the chance of it: 0.05 is a good deal more.
    bool isUpright = true; ///< Damp runs down a wall and moss climbs it; on a floor they lie in patches.
};

/// One tile's width of stonework that faces the viewer, centred on x = 0 and standing on y = 0, and repeating
/// beyond that. All variants of a style have the same stones across their ends, so any two can stand side by side.
Model masonry(const MasonryStyle& style, int variant);

} // namespace dm::bake
