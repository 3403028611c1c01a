// Bows, what they shoot, and weapons to throw.

#include "tools/bake/models/items/Outfitting.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;

Material string()
{
    return cloth(rgb(0xe8dcc0));
}

/// Horn limbs that curl forward at their tips.
Model shortBow()
{
    Model model;
    for (const double side : bothSides) {
        Part& limb = model.part(wood(rgb(0xc07038)));
        limb.curve({-0.13, 0, 0}, {-0.21, side * 0.17, 0}, {-0.04, side * 0.29, 0}, 0.033, 0.026);
        limb.add(bone()).curve({-0.04, side * 0.29, 0}, {0.07, side * 0.37, 0}, {-0.03, side * 0.45, 0}, 0.026, 0.017);
    }
    model.part(cloth(rgb(0xd03028))).capsule({-0.138, -0.04, 0}, {-0.138, 0.04, 0}, 0.041);
    model.part(string()).capsule({0.03, -0.36, 0}, {0.03, 0.36, 0}, 0.009);
    return model;
}

Model longbow()
{
    Model model;
    for (const double side : bothSides) {
        model.part(wood(rgb(0xe0b468)))
            .curve({-0.2, 0, 0}, {-0.2, side * 0.32, 0}, {0.02, side * 0.58, 0}, 0.036, 0.02);
        model.part(polishedSteel()).sphere({0.02, side * 0.58, 0}, 0.028);
    }
    addWrapping(model.part(cloth(rgb(0x48a060)), {{-0.2, 0, 0}}), -0.07, 0.07, 0.046);
    model.part(string()).capsule({0.02, -0.58, 0}, {0.02, 0.58, 0}, 0.011);
    return model;
}

Model crossbow()
{
    Model model;
    model.part(wood(rgb(0xb87840)))
        .plate({}, mirrored({{0.036, 0.3}, {0.045, -0.05}, {0.032, -0.2}, {0.065, -0.42}}), 0.035, 0.02);
    for (const double side : bothSides) {
        model.part(polishedSteel())
            .curve({0, 0.24, 0.02}, {side * 0.2, 0.25, 0.02}, {side * 0.35, 0.1, 0.02}, 0.033, 0.018);
        model.part(string()).capsule({side * 0.35, 0.1, 0.03}, {0, -0.08, 0.04}, 0.01);
    }
    model.part(polishedGold()).box({0, 0.24, 0.02}, {0.05, 0.04, 0.04}, 0.015).sphere({0, -0.09, 0.03}, 0.032);
    model.part(steel()).ring({0, 0.35, 0}, 0.048, 0.014);
    return model;
}

Model sling()
{
    Model model;
    Part& cords = model.part(hide(rgb(0xd8b078))).ring({0.03, 0.34, 0}, 0.045, 0.014);
    cords.curve({-0.125, -0.13, 0}, {-0.13, 0.12, 0}, {0.02, 0.29, 0}, 0.014, 0.012);
    cords.curve({0.125, -0.13, 0}, {0.05, 0.1, 0}, {0.17, 0.26, 0}, 0.014, 0.012).sphere({0.17, 0.26, 0}, 0.026);
    Part& pouch = model.part(hide(rgb(0xa85830))).ellipsoid({0, -0.16, 0}, {0.145, 0.125, 0.08});
    pouch.carve().ellipsoid({0, -0.07, 0.02}, {0.125, 0.12, 0.15});
    model.part(hide(rgb(0xa8b0bc))).sphere({0, -0.12, 0.02}, 0.072);
    return model;
}

Model arrow()
{
    Model model;
    model.part(wood(rgb(0xe0b470))).capsule({0, -0.38, 0}, {0, 0.28, 0}, 0.014);
    addBlade(model.part(polishedSteel().tinted(all(1.2))), mirrored({{0, 0.42}, {0.062, 0.24}, {0, 0.275}}), 0.02);
    Part& flights = model.part(cloth(rgb(0xf0ece0)));
    flights.plate({}, mirrored({{0, -0.15}, {0.058, -0.22}, {0.062, -0.39}, {0, -0.33}}), 0.006, 0.004);
    flights.paint(cloth(rgb(0x48a060))).box({0, -0.28, 0}, {0.1, 0.025, 0.02});
    return model;
}

Model bolt()
{
    Model model;
    model.part(wood(rgb(0xa06838))).capsule({0, -0.25, 0}, {0, 0.12, 0}, 0.021);
    addBlade(model.part(polishedSteel()), mirrored({{0, 0.29}, {0.05, 0.17}, {0.024, 0.11}, {0.028, 0.07}}), 0.04);
    model.part(cloth(rgb(0x4880f0))).plate({}, mirrored({{0, -0.06}, {0.07, -0.17}, {0.07, -0.23}}), 0.008, 0.005);
    return model;
}

Model throwingKnife()
{
    Model model;
    addBlade(model.part(polishedSteel()), mirrored({{0, 0.34}, {0.066, 0.1}, {0.02, 0}}), 0.04);
    addWrapping(model.part(cloth(rgb(0xd03028))), -0.13, -0.01, 0.025);
    model.part(polishedSteel()).ring({0, -0.195, 0}, 0.044, 0.014);
    return model;
}

Model throwingStar()
{
    Outline points;
    for (int i = 0; i < 4; ++i) {
        for (const Vec3 corner : {onCircle(i * 90 + 20, 0.2), onCircle(i * 90 + 38, 0.07), onCircle(i * 90 + 78, 0.1)})
            points.push_back({corner.x, corner.y});
    }
    Model model;
    addBlade(model.part(polishedSteel()), points, 0.016).carve().disc({}, 0.026, 0.05);
    return model;
}

/// A clay pot of oil in a rope sling, stopped with a rag.
Model firePot()
{
    Model model;
    Part& pot =
        model.part(hide(rgb(0xc86838))).blend(0.02).sphere({}, 0.13).disc({0, 0.14, 0}, 0.045, 0.03, 0.01, pitch(90));
    pot.blend(0).ring({0, 0.17, 0}, 0.048, 0.015, pitch(90)).paint(hide(rgb(0x482828))).box({}, {0.2, 0.06, 0.2});
    pot.paint(cloth(rgb(0xffc040)))
        .plate({0, 0, 0.12}, {{0, -0.055}, {0.04, -0.03}, {0.04, 0.02}, {0.02, 0}, {0, 0.06}, {-0.04, -0.02}}, 0.05);
    model.part(string()).curve({0, 0.16, 0}, {0.01, 0.29, 0}, {0.11, 0.21, 0}, 0.026, 0.014);
    return model;
}

void bakeArchery(Sheet& sheet)
{
    addItem(sheet, "Short_Bow", shortBow(), lying(0.88, 80));
    addItem(sheet, "Longbow", longbow(), lying(0.95, 80));
    addItem(sheet, "Crossbow", crossbow(), lying(0.85, 62));
    addItem(sheet, "Sling", sling(), lying(0.85));
    addItem(sheet, "Arrow", arrow(), lying(0.95));
    addItem(sheet, "Crossbow_Bolt", bolt(), lying(1, -72));
    addItem(sheet, "Throwing_Knife", throwingKnife(), lying(0.9));
    addItem(sheet, "Throwing_Star", throwingStar(), spread(0.95));
    addItem(sheet, "Fire_Pot", firePot(), standing(0.9, roll(-10)));
}

const Recipe recipe("item-archery", bakeArchery);

} // namespace
} // namespace dm::bake
