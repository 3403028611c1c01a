// A pair of chained cuffs, one of which still holds an arm.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

/// Much darker than any wall, or the links are lost among its joints.
Material rustedIron()
{
    return iron().tinted({0.5, 0.44, 0.46});
}

/// The hand reaches up through a cuff at the origin, and the forearm hangs below.
Model arm()
{
    Model model = shapes::longBone({-0.02, 0.03, 0}, {-0.04, -0.36, 0}, 0.019);
    model.place(shapes::longBone({0.02, 0.03, 0}, {0.015, -0.35, 0.02}, 0.017));
    Part& hand = model.part(bone()).ellipsoid({0, 0.07, 0.03}, {0.045, 0.035, 0.025});
    for (int i = 0; i < 4; ++i) {
        const Vec3 knuckle = Vec3{0, 0.04, 0.08} + onCircle(i * 20 - 34, 0.135);
        hand.capsule({(i - 1.5) * 0.018, 0.08, 0.04}, knuckle, 0.011).sphere(knuckle, 0.015);
        hand.capsule(knuckle, knuckle + onCircle(i * 26 - 44, 0.055) + Vec3{0, 0, 0.05}, 0.011, 0.007);
    }
    hand.curve({0.03, 0.06, 0.04}, {0.1, 0.06, 0.06}, {0.12, 0.11, 0.09}, 0.013, 0.009);
    return model;
}

void addFetter(Model& model, Vec3 staple, const Frame& cuff)
{
    const Material metal = rustedIron();
    Part& plate =
        model.part(blackIron().tinted(all(0.6))).box(staple, {0.095, 0.095, 0.035}, 0.015, roll(45)).add(metal);
    for (int i = 0; i < 4; ++i)
        plate.sphere(staple + onCircle(i * 90, 0.088) + Vec3{0, 0, 0.03}, 0.018);
    plate.ring(staple + Vec3{0, 0, 0.08}, 0.058, 0.02, yaw(90));
    model.place(shapes::chain(metal, staple + Vec3{0, -0.06, 0.12}, cuff.toOuter({0, 0.12, -0.02}), 0.105));
    model.part(metal, cuff)
        .disc({}, 0.098, 0.042, 0.012, pitch(-55))
        .box({0.11, 0, 0}, {0.03, 0.03, 0.03}, 0.01, pitch(-55))
        .carve(blackIron())
        .disc({}, 0.07, 0.1, 0, pitch(-55));
}

Model shackles()
{
    const Frame held{{0.32, 1.12, 0.15}, roll(6)};
    Model model;
    addFetter(model, {-0.32, 1.76, 0}, {{-0.33, 0.95, 0.14}, roll(-14)});
    addFetter(model, {0.32, 1.76, 0}, held);
    model.place(arm(), held);
    const auto slack = [](double x) { return Vec3{x, 1.5 + 2 * square(x), 0.13}; };
    for (const auto& [from, to] : {std::pair{-0.26, -0.12}, {-0.045, 0.045}, {0.12, 0.26}})
        model.place(shapes::chain(rustedIron(), slack(from), slack(to), 0.095));
    return model;
}

const Recipe recipe("ornate-shackles", [](Sheet& sheet) { addWallOrnate(sheet, "Shackles", shackles()); });

} // namespace
} // namespace dm::bake
