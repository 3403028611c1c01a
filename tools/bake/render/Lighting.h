#pragma once

#include "tools/bake/sculpt/Model.h"

namespace dm::bake {

/// The lamps that a picture is baked under. Nothing falls off with distance: the game does that.
struct Lighting {
    Vec3 toKey = {0, 0.5, 0.87};
    Colour key = {1.45, 1.12, 0.76};
    Colour fill = {0.05, 0.06, 0.11};
    Colour rim = {};
    double size = 1; ///< Scales the reach of shadows, occlusion and edge wear.

    /// The party's torch, for scenery. Seen from the front it is centred, so that mirroring moves no light.
    static Lighting torch(Vec3 toKey = {0, 0.5, 0.87});
    /// A painted miniature's key, fill and rim, for items and creatures.
    static Lighting studio(double size = 1);
};

/// Where a ray met a model.
struct Hit {
    Vec3 point;
    Vec3 ray;
    Part::Nearest nearest;
    double precision = 0; ///< The size of a sample, in metres.
};

/// The linear colour of a hit, without any glow.
Colour shade(const Model& model, const Hit& hit, const Lighting& lighting);

/// How much the model darkens a point on the wall or floor that it stands against, from 0 to 1.
double shadowOn(const Model& model, Vec3 point, Vec3 normal, const Lighting& lighting);

} // namespace dm::bake
