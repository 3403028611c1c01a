#pragma once

#include "tools/bake/sculpt/Model.h"

/// The ground that a mine is cut through. Each makes one tile of surface, and any two variants join up.
namespace dm::bake::bedrock {

struct Cut {
    int facetsAcross = 7; ///< To the tile.
    int facetsUp = 8;
    double relief = 1;
    double brightness = 1;
    bool hasStrata = true;
};

/// Faceted rock, with folded strata and, in odd variants, a vein of ore.
Model rockFace(const Cut& cut, int variant);

/// Trodden earth, with gravel and stones in it.
Model earth(int variant);

} // namespace dm::bake::bedrock
