#pragma once

#include "tools/bake/kinds/portrait/Face.h"

namespace dm::bake {

/// A curve from its root, bending toward two more points, to its tip.
struct Sweep {
    Vec3 root;
    Vec3 first;
    Vec3 second;
    Vec3 tip;

    Vec3 at(double part) const;
    /// As it is for side 1, and its mirror image for -1.
    Sweep on(double side) const;
};

/// Grows hair on a model in the head's frame. A lock is a flat, pointed leaf, streaked along its length with a band of
/// sheen across it. Whatever would pass through the head is laid over it, so curves need only be roughly right.
class Hair {
public:
    Hair(Model& model, Features features, Colour dark, Colour light);

    /// A close cap. Its edge is that high on the forehead, and falls behind the ears.
    Hair& scalp(double hairline);
    /// Covers the jaw, below a line from the ears to under the mouth.
    Hair& jaw(double thickness);
    /// Hangs behind the neck, down to that level.
    Hair& mane(double level);
    Hair& brows(const Expression& expression);
    /// `lift` is how far it keeps from the skin.
    Hair& lock(const Sweep& sweep, double width, double lift = 0.07);
    /// A fan of uneven locks from one curve to the other.
    Hair& locks(const Sweep& from, const Sweep& to, int count, double width, double lift = 0.07);
    Hair& braid(const Sweep& sweep, int plaits, double width);

private:
    /// From 0 for the darkest strand to 1 for the lightest.
    Material strands(std::function<double(Vec3)> tone) const;
    Vec3 laidOver(Vec3 point, double lift) const;

    Model& m_model;
    Features m_features;
    Colour m_dark;
    Colour m_light;
    int m_seed = 0;
};

} // namespace dm::bake
