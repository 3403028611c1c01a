// A horned stone devil that crouches on a corbel with its wings spread.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

using namespace materials;

Material carved(double brightness = 1)
{
    return {.colour = rgb(0x78848c) * brightness,
            .stain = rgb(0x4c5c58) * brightness,
            .blotches = 9,
            .bump = 0.25,
            .wear = 1.5};
}

Model head()
{
    Model model;
    Part& face = model.part(carved(1.4)).blend(0.02).ellipsoid({}, {0.125, 0.115, 0.12});
    face.ellipsoid({0, -0.04, 0.11}, {0.08, 0.04, 0.085}).ellipsoid({0, -0.15, 0.08}, {0.066, 0.032, 0.085}, pitch(20));
    face.carve(hollow()).blend(0.006).ellipsoid({0, -0.1, 0.15}, {0.075, 0.04, 0.12});
    model.part(hollow()).sphere({0, -0.09, 0.04}, 0.06);
    for (const double side : bothSides) {
        face.carve(hollow()).ellipsoid({side * 0.056, 0.02, 0.11}, {0.04, 0.024, 0.04}, roll(-side * 22));
        face.sphere({side * 0.022, -0.025, 0.185}, 0.013);
        face.add(carved(1.4)).capsule({side * 0.012, 0.03, 0.125}, {side * 0.105, 0.075, 0.08}, 0.02);
        face.capsule({side * 0.11, -0.01, 0}, {side * 0.23, 0.05, -0.04}, 0.04, 0.006);
        model.part(light(rgb(0xff6018) * 1.5)).ellipsoid({side * 0.056, 0.015, 0.095}, {0.022, 0.014, 0.018});
        model.part(carved(0.8))
            .curve({side * 0.07, 0.08, 0.02}, {side * 0.18, 0.16, 0.06}, {side * 0.12, 0.28, 0.1}, 0.038, 0.007);
        model.part(bone())
            .capsule({side * 0.048, -0.065, 0.16}, {side * 0.044, -0.125, 0.165}, 0.015, 0.005)
            .capsule({side * 0.018, -0.155, 0.15}, {side * 0.018, -0.12, 0.16}, 0.01, 0.005);
    }
    return model;
}

/// The right wing, or for `side` -1 the left. It sweeps forward, so that it shows from along the wall.
void addWing(Model& model, double side)
{
    const Frame frame{{side * 0.12, 1.3, 0.07}, yaw(-side * 22)};
    const auto at = [side](double x, double y) { return Vec2{side * x, y}; };
    const Vec3 wrist{side * 0.27, 0.46, 0.015};
    model.part(carved(0.36), frame)
        .plate({},
               {at(0, 0.08), at(0.27, 0.46), at(0.48, 0.34), at(0.6, 0.02), at(0.48, 0.1), at(0.42, -0.14), at(0.31, 0),
                at(0.21, -0.22), at(0.12, -0.1), at(0, -0.16)},
               0.012);
    Part& bones = model.part(carved(), frame).capsule({0, 0.06, 0.02}, wrist, 0.04, 0.028);
    bones.capsule(wrist, wrist + Vec3{-side * 0.03, 0.1, 0}, 0.026, 0.005);
    for (const Vec2 tip : {at(0.6, 0.02), at(0.42, -0.14), at(0.21, -0.22)})
        bones.curve(wrist, {tip.x * 0.95, 0.36, 0.015}, {tip.x, tip.y, 0.015}, 0.021, 0.011);
}

Model gargoyle()
{
    Model model;
    Part& corbel = model.part(stone()).box({0, 0.85, 0.1}, {0.3, 0.045, 0.3}, 0.02);
    corbel.box({0, 0.76, 0.05}, {0.22, 0.05, 0.25}, 0.035).capsule({0, 0.7, 0.02}, {0, 0.5, 0}, 0.16, 0.03);
    Part& body = model.part(carved()).blend(0.03).capsule({0, 1.03, 0.1}, {0, 1.27, 0.18}, 0.12, 0.155);
    for (const double side : bothSides) {
        addWing(model, side);
        const Vec3 knee{side * 0.29, 1.12, 0.24};
        const Vec3 elbow{side * 0.17, 1.12, 0.3};
        const Vec3 paw{side * 0.1, 0.93, 0.35};
        model.part(carved(0.8))
            .capsule({side * 0.08, 0.99, 0.1}, knee, 0.085, 0.055)
            .capsule(knee, {side * 0.22, 0.92, 0.2}, 0.05, 0.035);
        body.capsule({side * 0.17, 1.31, 0.22}, elbow, 0.066, 0.042).capsule(elbow, paw, 0.046, 0.034);
        for (const double toe : {-0.04, 0.0, 0.04})
            model.part(carved(1.2))
                .curve(paw, paw + Vec3{toe, 0, 0.1}, paw + Vec3{toe * 1.3, -0.1, 0.065}, 0.022, 0.009);
    }
    return model.place(head(), {{0, 1.47, 0.32}, pitch(-4), 1.1});
}

const Recipe recipe("ornate-gargoyle", [](Sheet& sheet) { addWallOrnate(sheet, "Gargoyle", gargoyle()); });

} // namespace
} // namespace dm::bake
