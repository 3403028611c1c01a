#pragma once

#include "tools/bake/maths/Noise.h"

#include <functional>

namespace dm::bake {

/// One point of a model, before it is lit.
struct Surface {
    Colour colour;
    double shine = 0;
    double gloss = 12;
    double metal = 0;
};

/// What a shape is made of. Its functions are given points in the frame of the shape's part.
struct Material {
    using Paint = std::function<void(Vec3 point, Surface& surface)>;
    /// `phase` goes from 0 to 1 over an animation.
    using Glow = std::function<Colour(Vec3 point, double phase)>;

    Colour colour = {};
    Colour stain = {};   ///< Blotched into `colour`.
    double blotches = 8; ///< To the metre.
    double bump = 0;     ///< 0.1 is worked metal, and 0.5 rough stone.
    double shine = 0.05; ///< The strength of the highlight.
    double gloss = 12;   ///< Its tightness.
    double metal = 0;    ///< How much it mirrors, from 0 to 1.
    double wear = 1;     ///< How much its edges lighten and its hollows darken.
    Paint paint = {};
    Glow glow = {}; ///< Where this is not black, the pixel shines in the dark.

    /// A copy with more paint over what it has.
    Material painted(const Paint& more) const
    {
        Material copy = *this;
        copy.paint = [under = paint, more](Vec3 point, Surface& surface) {
            if (under)
                under(point, surface);
            more(point, surface);
        };
        return copy;
    }

    Material tinted(Colour by) const
    {
        return painted([by](Vec3, Surface& surface) { surface.colour *= by; });
    }

    Material glowing(Glow light) const
    {
        Material copy = *this;
        copy.glow = std::move(light);
        return copy;
    }
};

} // namespace dm::bake
