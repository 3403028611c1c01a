#pragma once

#include "game/view/scene/PictureFitter.h"

#include <span>

namespace dm {

/// A flat patch of density that faces the viewer. A ColourTable says what the density does.
struct Particle {
    enum class Shape : std::uint8_t { Dot, Puff, Tongue, Star, Snore };

    Shape shape = Shape::Dot;
    ViewPoint point;
    QSizeF radius; ///< In metres.
    double density = 1;
    bool flipped = false;
};

using Particles = std::vector<Particle>;

/// Their summed density within `clip`, as a picture of nothing but alpha. Its rectangle is empty if none shows.
PlacedPicture densityOf(std::span<const Particle> particles, const QRect& clip);

/// The patch of floor under something that wide.
Particle shadowUnder(ViewPoint point, double width, double density);

} // namespace dm
