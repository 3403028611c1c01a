// Daggers and swords. Each has its guard at the origin.

#include "tools/bake/models/items/Outfitting.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;

Model dagger()
{
    Model model;
    addBlade(model.part(polishedSteel()), mirrored({{0, 0.5}, {0.055, 0.28}, {0.078, 0}}), 0.04);
    addWrapping(model.part(hide(rgb(0x9c5c30))), -0.22, -0.05, 0.042);
    Part& hilt = model.part(bronze().tinted(all(1.7))).box({}, {0.135, 0.028, 0.04}, 0.02);
    hilt.ellipsoid({0, -0.28, 0}, {0.07, 0.045, 0.045});
    return model;
}

/// Wavy and wet with venom, on a grip of bone.
Model adderKnife()
{
    const Material envenomed = polishedSteel().painted([](Vec3 point, Surface& surface) {
        surface.colour = mix(surface.colour, rgb(0x78e048), ramp(0.1, 0.26, point.y + 0.06 * noise(point * 20)));
    });
    Outline edge;
    for (const double side : bothSides) {
        for (int i = 0; i <= 16; ++i) {
            const double rise = 0.5 - side * (i / 16.0 - 0.5);
            edge.push_back({0.04 * std::sin(rise * 12.5) + side * 0.068 * std::sqrt(1 - rise), rise * 0.6});
        }
    }
    Model model;
    addBlade(model.part(envenomed), edge, 0.03);
    model.part(bone()).curve({}, {0.02, -0.17, 0}, {-0.05, -0.25, 0}, 0.034, 0.052);
    model.part(glossy(rgb(0x288868))).curve({-0.12, 0.04, 0}, {0, -0.05, 0.02}, {0.12, 0.02, 0}, 0.026, 0.036);
    return model;
}

Model rapier()
{
    Model model;
    addBlade(model.part(polishedSteel().tinted(all(1.3))), mirrored({{0, 0.8}, {0.02, 0.7}, {0.03, 0}}), 0.02);
    addWrapping(model.part(cloth(rgb(0x4070e0))), -0.19, -0.04, 0.028);
    Part& hilt = model.part(polishedGold()).ellipsoid({0, 0.01, 0}, {0.095, 0.08, 0.08});
    hilt.carve().box({0, -0.07, 0}, {0.12, 0.07, 0.1}).add(polishedGold()).sphere({0, -0.23, 0}, 0.036);
    hilt.capsule({-0.15, 0, 0}, {0.1, 0, 0}, 0.016).curve({0.1, 0, 0}, {0.19, -0.2, 0}, {0, -0.23, 0}, 0.017, 0.015);
    return model;
}

Model scimitar()
{
    Model model;
    addBlade(model.part(polishedSteel()),
             {{-0.035, 0},
              {-0.01, 0.2},
              {-0.015, 0.38},
              {-0.06, 0.53},
              {-0.045, 0.57},
              {-0.15, 0.74},
              {0, 0.67},
              {0.085, 0.55},
              {0.115, 0.4},
              {0.095, 0.2},
              {0.045, 0}},
             0.02);
    model.part(cloth(rgb(0xd03028))).curve({}, {0, -0.14, 0}, {0.04, -0.19, 0}, 0.028, 0.03);
    Part& hilt = model.part(polishedGold()).sphere({0.055, -0.2, 0}, 0.04);
    for (const double side : bothSides)
        hilt.curve({}, {side * 0.1, 0, 0}, {side * 0.12, side * -0.06, 0}, 0.027, 0.018);
    return model;
}

Model greatsword()
{
    Model model;
    Part& blade = model.part(polishedSteel());
    addBlade(blade, mirrored({{0, 0.82}, {0.08, 0.7}, {0.075, 0.2}, {0.115, 0.15}, {0.055, 0.12}, {0.055, 0}}), 0.022);
    blade.paint(steel().tinted({0.25, 0.3, 0.5})).box({0, 0.3, 0}, {0.017, 0.3, 0.05});
    addWrapping(model.part(cloth(rgb(0x3c60c0))), -0.25, -0.04, 0.03);
    Part& hilt = model.part(iron().tinted(all(2))).disc({0, -0.3, 0}, 0.052, 0.03, 0.02);
    hilt.plate({}, mirrored({{0, 0.05}, {0.15, 0.02}, {0.22, 0.06}, {0.22, -0.05}, {0.15, -0.025}, {0, -0.04}}), 0.03,
               0.015);
    return model;
}

/// Black iron that has never cooled.
Model cinderSword()
{
    const Material hot = blackIron().glowing([](Vec3 point, double) {
        const double heat = ramp(0.07, 0, std::abs(point.x) + 0.03 * (noise(point * 24) - 0.5));
        return mix(rgb(0xd02810), rgb(0xffa020), heat) + rgb(0xffe890) * ramp(0.8, 1, heat);
    });
    Model model;
    addBlade(model.part(hot),
             mirrored({{0, 0.72},
                       {0.075, 0.54},
                       {0.045, 0.47},
                       {0.088, 0.38},
                       {0.048, 0.3},
                       {0.088, 0.2},
                       {0.045, 0.12},
                       {0.06, 0}}),
             0.03);
    addWrapping(model.part(hide(rgb(0x883028))), -0.18, -0.05, 0.029);
    Part& hilt = model.part(steel().tinted({0.7, 0.62, 0.72})).capsule({0, -0.21, 0}, {0, -0.28, 0}, 0.042, 0.01);
    for (const double side : bothSides)
        hilt.curve({}, {side * 0.16, -0.04, 0}, {side * 0.17, 0.11, 0}, 0.042, 0.012);
    model.part(gem(rgb(0xffa020))).sphere({0, 0, 0.03}, 0.028);
    return model;
}

void bakeBlades(Sheet& sheet)
{
    addItem(sheet, "Dagger", dagger(), lying(0.66));
    addItem(sheet, "Adder_Knife", adderKnife(), lying(0.66, -70));
    addItem(sheet, "Rapier", rapier(), lying(0.92));
    addItem(sheet, "Scimitar", scimitar(), lying(0.92, 80));
    addItem(sheet, "Greatsword", greatsword(), lying(0.98));
    addItem(sheet, "Cinder_Sword", cinderSword(), lying(0.92, -72));
}

const Recipe recipe("item-blades", bakeBlades);

} // namespace
} // namespace dm::bake
