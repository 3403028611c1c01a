#pragma once

#include "tools/bake/kinds/portrait/Hair.h"
#include "tools/bake/oven/Recipe.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {

/// Someone who sits for a portrait. Lengths are the head's: the picture is about 2.9 wide, and ends at y = -1.5.
struct Sitter {
    Features features;
    Expression expression;
    Colour backdrop;
    double turn = 17;    ///< Degrees to the viewer's right.
    int eyeRow = 24;     ///< Lower for a tall hat, and higher for a long beard.
    Model headgear = {}; ///< And hair: all that moves with the head.
    Model garb = {};     ///< What is on the shoulders and behind them.
};

/// Adds the 64 x 58 portrait, and the same face wincing as "NAME/hurt".
void addPortrait(Sheet& sheet, const QString& name, const Sitter& sitter);

/// What sitters wear.
namespace costume {

/// One of the shared materials, with its blotches and bumps sized for a head.
Material fitted(Material material);
/// Shoulders, in soft folds that hang from the neck.
void shoulders(Model& garb, const Material& material, double breadth);
/// An oval hoop around the head or neck. `half` is its width, height and depth; `flare` widens its top.
Part& hoop(Model& model, const Material& material, const Frame& frame, Vec3 half, double flare = 0);

} // namespace costume
} // namespace dm::bake
