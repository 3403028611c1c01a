#include "tools/bake/models/monsters/Eyeball.h"

namespace dm::bake::creature {

Model eyeball(Colour colour, Pose pose, Vec3 centre, double radius)
{
    const Colour fire = pose == Pose::WindUp ? colour * 1.5 + rgb(0xc8a020) : colour;
    const auto glow = [fire](Vec3 point, double) {
        const double ember = ramp(0.35, 1, dot(point, unit({0.2, -0.35, 1})));
        const double catchlight = ramp(0.92, 0.97, dot(point, unit({-0.35, 0.45, 0.82})));
        return fire * mix(0.12, 1, square(ember)) + Colour{1.8, 1.6, 1.1} * catchlight;
    };
    Model model;
    model.part(materials::hollow().glowing(glow), {centre, {}, radius}).sphere({}, 1);
    return model;
}

} // namespace dm::bake::creature
