// What a spellcaster carries.

#include "tools/bake/models/items/Outfitting.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;

/// A crook of living wood, with a bead of amber in its curl.
Model oakStaff()
{
    Model model;
    Part& stem = model.part(wood(rgb(0xb88850))).curve({0, -0.62, 0}, {0.05, -0.3, 0}, {0, -0.05, 0}, 0.022, 0.03);
    stem.curve({0, -0.05, 0}, {-0.03, 0.15, 0}, {0.07, 0.28, 0}, 0.03, 0.036).sphere({0, -0.05, 0}, 0.042);
    stem.curve({0.07, 0.28, 0}, {0.2, 0.48, 0}, {0.01, 0.54, 0}, 0.036, 0.034);
    stem.curve({0.01, 0.54, 0}, {-0.19, 0.54, 0}, {-0.12, 0.34, 0}, 0.034, 0.018);
    model.part(gem(rgb(0xffb030))).sphere({-0.01, 0.41, 0}, 0.052);
    Part& leaves = model.part(cloth(rgb(0x80b840))).ellipsoid({-0.09, 0.14, 0.02}, {0.036, 0.075, 0.02}, roll(-55));
    leaves.ellipsoid({0.1, 0.1, 0.02}, {0.034, 0.07, 0.02}, roll(85));
    return model;
}

Model moonStaff()
{
    Model model;
    model.part(glossy(rgb(0x4858b0))).capsule({0, -0.62, 0}, {0, 0.26, 0}, 0.023, 0.029);
    Part& silver = model.part(polishedSteel().tinted(all(1.2))).ellipsoid({0, 0.42, 0}, {0.18, 0.18, 0.05});
    silver.carve().disc({0, 0.485, 0}, 0.145, 0.1).add(polishedSteel()).sphere({0, 0.2, 0}, 0.045);
    silver.sphere({0, -0.1, 0}, 0.036).capsule({0, -0.56, 0}, {0, -0.64, 0}, 0.032, 0.02);
    model.part(gem(rgb(0x68c8ff))).sphere({0, 0.47, 0}, 0.072);
    return model;
}

Model stormWand()
{
    Model model;
    model.part(bone()).capsule({0, -0.28, 0}, {0, 0.1, 0}, 0.02, 0.015);
    addWrapping(model.part(cloth(rgb(0x9860c8))), -0.26, -0.13, 0.026);
    Part& mount = model.part(polishedGold()).sphere({0, -0.3, 0}, 0.029).sphere({0, -0.095, 0}, 0.027);
    for (const double side : bothSides)
        mount.curve({0, 0.07, 0}, {side * 0.08, 0.09, 0}, {side * 0.07, 0.17, 0}, 0.019, 0.009);
    const Material crystal = gem(rgb(0x9060d0)).glowing([](Vec3 point, double) {
        return (point.x < 0 ? rgb(0xe0c0ff) : rgb(0x7848b8)) * (point.y > 0.2 ? 1 : 0.5);
    });
    addBlade(model.part(crystal), mirrored({{0, 0.34}, {0.052, 0.2}, {0, 0.08}}), 0.04);
    return model;
}

void bakeStaves(Sheet& sheet)
{
    addItem(sheet, "Oak_Staff", oakStaff(), lying(0.88, 76));
    addItem(sheet, "Moon_Staff", moonStaff(), lying(0.88, -76));
    addItem(sheet, "Storm_Wand", stormWand(), lying(0.95));
}

const Recipe recipe("item-staves", bakeStaves);

} // namespace
} // namespace dm::bake
