// A shield of planks, and a knight's.

#include "tools/bake/maths/Distance.h"
#include "tools/bake/models/items/Outfitting.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;

Model roundShield()
{
    const Material planks = wood(rgb(0xd8b078)).painted([](Vec3 point, Surface& surface) {
        if (point.x * point.y > 0)
            surface.colour *= Colour{0.55, 0.04, 0.07};
        surface.colour *= mix(0.45, 1, ramp(0.003, 0.012, std::abs(repeated(point.x, 0.1))));
    });
    Model model;
    model.part(planks).ellipsoid({}, {0.29, 0.29, 0.04});
    Part& fittings = model.part(steel().tinted(all(1.15))).ring({}, 0.285, 0.022).sphere({0, 0, 0.015}, 0.078);
    for (int i = 0; i < 8; ++i)
        fittings.sphere(onCircle(22.5 + i * 45, 0.222) + Vec3{0, 0, 0.026}, 0.016);
    return model;
}

/// A gold tower on a blue field.
Model knightShield()
{
    const Outline edge =
        mirrored({{0, 0.33}, {0.12, 0.29}, {0.26, 0.29}, {0.26, 0.04}, {0.21, -0.13}, {0.12, -0.27}, {0, -0.37}});
    const auto face = [=](double inset, double lift) {
        return [=](Vec3 point) {
            const double bent = point.z + 0.7 * square(point.x) - lift;
            return 0.9 * distance::toSlab(distance::toPolygon(point, edge) + inset, bent, 0.022, 0.015);
        };
    };
    constexpr Bounds bounds{{-0.27, -0.38, -0.08}, {0.27, 0.34, 0.06}};
    Model model;
    Part& shield = model.part(polishedSteel()).field(bounds, face(0, 0));
    shield.carve(hide(rgb(0x2850b8))).field(bounds, face(0.038, 0.034));
    model.part(polishedGold())
        .plate({0, 0, 0.004},
               mirrored({{0.024, 0.2},
                         {0.024, 0.15},
                         {0.066, 0.15},
                         {0.066, 0.2},
                         {0.115, 0.2},
                         {0.115, 0.1},
                         {0.07, 0.06},
                         {0.075, -0.1},
                         {0.1, -0.15},
                         {0.028, -0.15},
                         {0.028, -0.06},
                         {0, -0.035}}),
               0.014, 0.006);
    return model;
}

void bakeShields(Sheet& sheet)
{
    addItem(sheet, "Round_Shield", roundShield(), spread(0.88, yaw(-14)));
    addItem(sheet, "Knight_Shield", knightShield(), spread(0.9));
}

const Recipe recipe("item-shields", bakeShields);

} // namespace
} // namespace dm::bake
