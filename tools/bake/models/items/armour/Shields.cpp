// A shield of planks, a knight's and a guard's.

#include "tools/bake/maths/Distance.h"
#include "tools/bake/models/items/Lapidary.h"

namespace dm::bake {
namespace {

using namespace lapidary;
using namespace materials;
using namespace outfitting;

/// An outline that bends back at its sides.
struct Bowed {
    Outline edge;
    double bend = 0;
    double thickness = 0;
    double caution = 1; ///< Scales the distance, which bending would overstate.

    Part::Field slab(double inset = 0, double lift = 0) const
    {
        return [*this, inset, lift](Vec3 point) {
            const double bent = point.z + bend * square(point.x) - lift;
            return caution * distance::toSlab(distance::toPolygon(point, edge) + inset, bent, thickness, 0.015);
        };
    }
};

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
    const Bowed face{.edge = edge, .bend = 0.7, .thickness = 0.022, .caution = 0.9};
    constexpr Bounds bounds{{-0.27, -0.38, -0.08}, {0.27, 0.34, 0.06}};
    Model model;
    Part& shield = model.part(polishedSteel()).field(bounds, face.slab());
    shield.carve(hide(rgb(0x2850b8))).field(bounds, face.slab(0.038, 0.034));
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

/// A tall, bowed slab of brass, with a sun on a red pale.
Model towerShield()
{
    const Outline edge = mirrored({{0, 0.42}, {0.14, 0.4}, {0.24, 0.34}, {0.24, -0.37}, {0.2, -0.41}});
    const Bowed face{.edge = edge, .bend = 1.1, .thickness = 0.024, .caution = 0.85};
    const Material field = burnished(rgb(0xb08030), rgb(0x906024)).painted([](Vec3 point, Surface& surface) {
        if (std::abs(point.x) < 0.075)
            surface = {rgb(0xa82420)};
    });
    constexpr Bounds bounds{{-0.25, -0.42, -0.1}, {0.25, 0.43, 0.07}};
    Model model;
    model.part(polishedGold()).field(bounds, face.slab()).carve(field).field(bounds, face.slab(0.04, 0.036));
    model.part(polishedGold()).plate({0, 0.02, 0.01}, radial(16, {0.17, 0.085}), 0.016, 0.006);
    Part& studs = model.part(polishedSteel()).sphere({0, 0.02, 0.01}, 0.062);
    for (const double side : bothSides) {
        for (const double y : {-0.3, -0.17, 0.27})
            studs.sphere({side * 0.14, y, -0.008}, 0.024);
    }
    return model;
}

void bakeShields(Sheet& sheet)
{
    addItem(sheet, "Round_Shield", roundShield(), spread(0.88, yaw(-14)));
    addItem(sheet, "Knight_Shield", knightShield(), spread(0.9));
    addItem(sheet, "Tower_Shield", towerShield(), spread(0.85, yaw(-12)));
}

const Recipe recipe("item-shields", bakeShields);

} // namespace
} // namespace dm::bake
