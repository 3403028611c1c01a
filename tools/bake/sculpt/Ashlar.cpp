#include "tools/bake/sculpt/Ashlar.h"

#include "tools/bake/maths/Distance.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {

Part& block(Model& model, Vec3 centre, Vec3 half, double rounding, double lean, Colour tint)
{
    const int id = stripe(centre.x * 7 + centre.y * 31, 0.1);
    const Colour tone = mix(Colour{1.12, 1, 0.82}, {0.88, 0.96, 1.08}, chance(id, 1)) * (0.62 + 0.42 * chance(id));
    const Frame frame{centre, roll(lean)};
    return model.part(materials::stone().tinted(tone * tint)).field(Bounds{-half, half}.within(frame), [=](Vec3 point) {
        const Vec3 inner = frame.toInner(point);
        if (const double clear = distance::toBox(inner, half); clear > 0.03)
            return clear;
        const Vec3 own = point + all(id % 50);
        const double chips = 0.05 * ramp(0.5, 0.9, noise(own * 10));
        const double flakes = 0.007 * ramp(0.5, 0.54, clouds(own * 5));
        return (distance::toBox(inner, half, std::min(rounding + chips, half.y)) + flakes) * 0.9;
    });
}

} // namespace dm::bake
