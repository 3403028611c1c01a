#pragma once

#include "tools/bake/sculpt/Materials.h"
#include "tools/bake/sculpt/Model.h"

/// The shapes that models share.
namespace dm::bake::shapes {

/// Life size, facing the viewer, with its eyes at the origin.
Model skull(const Material& material, const Material& eyes = materials::hollow());
Model longBone(Vec3 from, Vec3 to, double radius);
/// Links of that length, alternately flat and edge on.
Model chain(const Material& material, Vec3 from, Vec3 to, double link);

/// Adds `count` heads in a row.
void rivets(Part& part, Vec3 from, Vec3 to, int count, double radius);

/// A fire that stands on `foot`.
Model flame(Vec3 foot, double height);
/// A soft disc of light that breathes a little when the model is animated.
Flare halo(Vec3 centre, double radius, Colour colour, double opacity);

} // namespace dm::bake::shapes
