#pragma once

#include "tools/bake/sculpt/Model.h"

namespace dm::bake {

/// A boneless, tapering limb, which winds round a curve with two handles.
struct Tendril {
    std::array<Vec3, 4> path;
    double rootRadius = 0;
    double tipRadius = 0;
    double coil = 0; ///< How far it strays from the curve, midway.
    double turns = 1;
    double twist = 0; ///< Degrees round the curve at which it starts.

    /// `part` runs from 0 at the root to 1 at the tip.
    Vec3 at(double part) const;
    double radiusAt(double part) const { return mix(rootRadius, tipRadius, part); }
    Model model(const Material& material) const;
};

} // namespace dm::bake
