// A round iron grate in a slimy stone kerb.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

Model drain()
{
    constexpr double radius = 0.56;
    const Rotation flat = pitch(-90);
    Model model;
    model.part(hollow()).disc({}, radius, 0.006, 0, flat);
    for (int i = 0; i < 12; ++i) {
        const Material slimy = stone().tinted(all(0.9)).painted([i](Vec3 point, Surface& surface) {
            const Colour dry = rgb(0x94908a) * (0.55 + 0.5 * chance(i)) * (0.6 + 0.8 * clouds(point * 14));
            surface.colour = mix(dry, surface.colour, ramp(0.4, 0.6, noise(point * 3.5)));
        });
        const Rotation around = yaw(i * 30 + 15);
        model.part(slimy).box(around.z * (radius + 0.13), {0.175, 0.035 + 0.012 * chance(i, 1), 0.125}, 0.025, around);
    }
    Part& grate = model.part(iron().tinted(all(1.3))).ring({0, 0.03, 0}, radius - 0.02, 0.034, flat);
    // The bars run away from the viewer: across the view, foreshortening would close the gaps.
    for (int i = -3; i < 3; ++i) {
        const double x = (i + 0.5) * 0.16;
        const double reach = std::sqrt(square(radius) - square(x)) - 0.02;
        grate.capsule({x, 0.025, -reach}, {x, 0.025, reach}, 0.027);
    }
    grate.capsule({-radius, 0.02, 0}, {radius, 0.02, 0}, 0.024);
    return model;
}

const Recipe recipe("floor-ornate-drain", [](Sheet& sheet) { addFloorOrnate(sheet, "Drain", drain()); });

} // namespace
} // namespace dm::bake
