// A grille of riveted bars on spiked feet. No bar stands on the middle, where it may part.

#include "tools/bake/kinds/DoorLeaf.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

Model portcullis()
{
    constexpr double spacing = 0.25;
    const Material forged = iron().painted([](Vec3 point, Surface& surface) {
        const double rust = ramp(0.5, 0.75, clouds(point * Vec3{9, 3, 9}) + 0.07 * ramp(0.9, 0.3, point.y));
        surface.colour = mix(surface.colour * 1.2, rgb(0x5c4434) * (0.5 + noise(point * 45)), rust * 0.8);
        surface.metal *= 0.75 - 0.6 * rust;
        surface.shine *= 0.6 - 0.5 * rust;
    });
    Model model;
    for (int i = -4; i < 4; ++i) {
        const double x = (i + 0.5) * spacing;
        // Set on edge, a square bar has a lit face and a dark one even when it is two pixels wide.
        model.part(forged)
            .box({x, 1.1, -0.02}, {0.028, 0.92, 0.028}, 0.008, yaw(36))
            .add(steel())
            .capsule({x, 0.19, -0.02}, {x, 0.005, -0.02}, 0.052, 0.005);
    }
    for (const double y : {0.46, 0.96, 1.44, 1.86}) {
        for (const double side : bothSides) {
            Part& rail = model.part(forged.tinted(all(0.7))).box({side * 0.53, y, 0.01}, {0.53, 0.038, 0.02}, 0.014);
            shapes::rivets(rail.add(steel()), {side * spacing * 0.5, y, 0.024}, {side * spacing * 3.5, y, 0.024}, 4,
                           0.027);
        }
    }
    return model;
}

const Recipe recipe("door-portcullis", [](Sheet& sheet) { addDoorLeaf(sheet, "Portcullis", portcullis()); });

} // namespace
} // namespace dm::bake
