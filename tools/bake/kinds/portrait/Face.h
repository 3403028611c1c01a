#pragma once

#include "tools/bake/sculpt/Model.h"

/// A head is about 2 tall and 1.5 wide. Its eyes are at y = 0, its mouth at -0.6, and its face at z = 0.7.
namespace dm::bake {

/// What a face is born with, and what life has done to it.
struct Features {
    Colour skin;
    Colour lips;
    Colour eyes;
    Colour brows;
    double heft = 0;    ///< 0 is a slight head with a pointed chin, and 1 a broad one with a heavy brow.
    double age = 0;     ///< 0 is smooth, and 1 deeply lined.
    Vec2 nose = {1, 1}; ///< Its width, and how far it juts.
    double lipFullness = 1;
    double browWeight = 1;      ///< Above 1.5 they are bushy.
    double lashes = 0;          ///< From 0 to 1.
    double earPoint = 0;        ///< From 0 to 1.
    Material::Paint marks = {}; ///< Scars, freckles and war paint.
};

/// Pairs are the viewer's left and right.
struct Expression {
    double frown = 0;       ///< Lowers the inner ends of the brows, or raises them if negative.
    Vec2 browLift = {};     ///< From -1 to 1.
    Vec2 eyesOpen = {1, 1}; ///< 0 is screwed shut.
    Vec2 smile = {};        ///< The corners of the mouth, from -1 to 1.
    double teeth = 0;       ///< How far they are bared, from 0 to 1.
};

/// Between the eyes, and level with their pupils.
inline constexpr Vec3 eyeLevel{0, 0.03, 0.66};

/// The inner end, peak and outer end of a brow, as if it were on the right.
std::array<Vec2, 3> browLine(const Expression& expression, double side);

/// The distance to a head without its nose and ears: what hair lies on.
double toBareHead(const Features& features, Vec3 point);

Material skinOf(const Features& features);

/// A nearly blank head, with its face painted to suit a grid of pixels of that size about the origin.
Model paintedHead(const Features& features, const Expression& expression, const Frame& pose, double pixel);

/// How much of a tapering brush stroke covers a point, seen from the front.
double brushStroke(Vec3 point, Vec2 from, Vec2 to, double fromRadius, double toRadius);

} // namespace dm::bake
