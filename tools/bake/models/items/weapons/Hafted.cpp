// Axes, bludgeons and pole arms.

#include "tools/bake/models/items/Outfitting.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;

Model haft(Colour colour, double bottom, double top, double radius = 0.029)
{
    Model model;
    model.part(wood(colour)).capsule({0, bottom, 0}, {0, top, 0}, radius);
    return model;
}

/// Forge-dark near the haft, and ground bright from `edge` outward.
Material axeSteel(double edge)
{
    return polishedSteel().painted([=](Vec3 point, Surface& surface) {
        surface.colour *= mix(Colour{0.4, 0.46, 0.6}, all(1.5), ramp(edge - 0.02, edge, std::abs(point.x)));
    });
}

Model hatchet()
{
    Model model;
    model.part(wood(rgb(0xd09c58))).curve({0.02, -0.36, 0}, {-0.04, -0.1, 0}, {0, 0.34, 0}, 0.038, 0.03);
    Part& head = model.part(axeSteel(0.19)).box({0.005, 0.23, 0}, {0.065, 0.06, 0.042}, 0.012);
    addBlade(head, {{0, 0.29}, {-0.12, 0.29}, {-0.25, 0.35}, {-0.28, 0.2}, {-0.22, 0.03}, {-0.13, 0.15}, {0, 0.17}},
             0.025);
    return model;
}

Model battleAxe()
{
    Model model = haft(rgb(0xa86838), -0.52, 0.36);
    addWrapping(model.part(cloth(rgb(0xd03028))), -0.46, -0.27, 0.036);
    for (const double turn : {0, 180}) {
        addBlade(model.part(axeSteel(0.2), {{0, 0.22, 0}, yaw(turn)}),
                 {{0, 0.05},
                  {0.1, 0.07},
                  {0.16, 0.21},
                  {0.25, 0.12},
                  {0.285, 0},
                  {0.25, -0.12},
                  {0.16, -0.21},
                  {0.1, -0.07},
                  {0, -0.05}},
                 0.02);
    }
    Part& fittings = model.part(polishedGold()).box({0, 0.22, 0}, {0.042, 0.075, 0.042}, 0.02);
    fittings.capsule({0, 0.35, 0}, {0, 0.46, 0}, 0.034, 0.008).sphere({0, -0.53, 0}, 0.042);
    return model;
}

Model mace()
{
    Model model;
    model.part(steel()).capsule({0, -0.42, 0}, {0, 0.36, 0}, 0.027).capsule({0, 0.36, 0}, {0, 0.43, 0}, 0.035, 0.01);
    addWrapping(model.part(hide(rgb(0x9c5c30))), -0.39, -0.2, 0.037);
    model.part(polishedGold()).sphere({0, -0.44, 0}, 0.045).sphere({0, 0.06, 0}, 0.048).sphere({0, -0.16, 0}, 0.042);
    for (const double turn : {0, 60, 120}) {
        model.part(polishedSteel())
            .plate({}, mirrored({{0, 0.38}, {0.09, 0.35}, {0.165, 0.25}, {0.09, 0.19}, {0.06, 0.09}}), 0.016, 0.01,
                   yaw(turn));
    }
    return model;
}

Model warHammer()
{
    Model model = haft(rgb(0xa86838), -0.5, 0.35);
    addWrapping(model.part(cloth(rgb(0x4070d0))), -0.48, -0.28, 0.037);
    Part& head = model.part(polishedSteel().tinted(all(0.8)), {{0, 0.25, 0}, yaw(18)});
    head.box({}, {0.17, 0.08, 0.08}, 0.015);
    for (const double side : bothSides)
        head.box({side * 0.165, 0, 0}, {0.05, 0.108, 0.1}, 0.025);
    head.add(polishedGold()).box({}, {0.036, 0.095, 0.095}, 0.012);
    return model;
}

Model club()
{
    constexpr Vec3 knot{0.01, 0.27, 0};
    Model model;
    Part& limb = model.part(wood(rgb(0xa06c3c))).curve({0, -0.36, 0}, {-0.04, -0.05, 0}, knot, 0.03, 0.108);
    limb.blend(0.03).sphere({0, -0.37, 0}, 0.045).sphere({-0.09, 0.13, 0.03}, 0.04).sphere({0.1, 0.22, 0.03}, 0.04);
    limb.capsule({0, 0.02, 0}, {0.1, 0.07, 0.02}, 0.035, 0.022);
    Part& nails = model.part(polishedSteel());
    for (const Vec3 outward : {Vec3{-1, 0.4, 0.1}, {0.9, 0.6, 0.1}, {-0.2, 0.3, 1}, {0.3, -0.8, 0.7}, {-0.1, 1, 0.2}})
        nails.capsule(knot + unit(outward) * 0.09, knot + unit(outward) * 0.175, 0.028, 0.007);
    addWrapping(model.part(cloth(rgb(0xd0b888)), {{-0.009, 0, 0}}), -0.29, -0.2, 0.048);
    return model;
}

Model flail()
{
    constexpr Vec3 ball{0.3, 0.08, 0};
    Model model = haft(rgb(0xb07840), -0.34, 0.2, 0.031);
    model.part(polishedGold()).capsule({0, 0.17, 0}, {0, 0.22, 0}, 0.038).sphere({0, -0.35, 0}, 0.04);
    addCord(model.part(steel().tinted(all(0.6))),
            {{0, 0.22, 0}, {0.04, 0.33, 0}, {0.14, 0.36, 0}, {0.24, 0.3, 0}, ball}, 0.012);
    Part& head = model.part(polishedSteel()).sphere(ball, 0.095);
    for (const Vec3 link : {Vec3{0.025, 0.3, 0}, {0.1, 0.355, 0}, {0.19, 0.335, 0}, {0.255, 0.26, 0}})
        head.ring(link, 0.022, 0.011);
    for (int i = 0; i < 7; ++i)
        head.capsule(ball, ball + onCircle(25 + i * 45, 0.16), 0.055, 0.006);
    for (int i = 0; i < 3; ++i)
        head.capsule(ball, ball + onCircle(i * 120, 0.08) + Vec3{0, 0, 0.14}, 0.055, 0.006);
    return model;
}

Model spear()
{
    Model model = haft(rgb(0xd0a060), -0.62, 0.3, 0.025);
    addBlade(model.part(polishedSteel()), mirrored({{0, 0.66}, {0.055, 0.53}, {0.082, 0.4}, {0.02, 0.29}}), 0.04);
    model.part(bronze().tinted(all(1.6))).capsule({0, 0.24, 0}, {0, 0.3, 0}, 0.034).sphere({0, -0.62, 0}, 0.031);
    model.part(cloth(rgb(0xe03028)))
        .sphere({0, 0.21, 0}, 0.045)
        .curve({0, 0.22, 0}, {0.1, 0.2, 0}, {0.15, 0.07, 0}, 0.036, 0.016);
    return model;
}

Model halberd()
{
    Model model = haft(rgb(0xa06038), -0.66, 0.4, 0.026);
    addBlade(model.part(polishedSteel()), mirrored({{0, 0.72}, {0.048, 0.5}, {0.025, 0.4}}), 0.03);
    addBlade(model.part(axeSteel(0.16)),
             {{0, 0.38},
              {-0.09, 0.38},
              {-0.19, 0.49},
              {-0.24, 0.31},
              {-0.2, 0.11},
              {-0.1, 0.24},
              {0, 0.26},
              {0.08, 0.28},
              {0.21, 0.22},
              {0.12, 0.37}},
             0.018);
    model.part(polishedGold()).capsule({0, 0.2, 0}, {0, 0.4, 0}, 0.032).sphere({0, -0.66, 0}, 0.034);
    addWrapping(model.part(cloth(rgb(0x4070d0))), -0.25, -0.1, 0.034);
    return model;
}

void bakeHafted(Sheet& sheet)
{
    addItem(sheet, "Hatchet", hatchet(), lying(0.8, 80));
    addItem(sheet, "Battle_Axe", battleAxe(), lying(0.88));
    addItem(sheet, "Mace", mace(), lying(0.85, -72));
    addItem(sheet, "War_Hammer", warHammer(), lying(0.85));
    addItem(sheet, "Club", club(), lying(0.9, -72));
    addItem(sheet, "Flail", flail(), lying(0.95, -80));
    addItem(sheet, "Spear", spear(), lying(0.9, 76));
    addItem(sheet, "Halberd", halberd(), lying(0.85, 80));
}

const Recipe recipe("item-hafted", bakeHafted);

} // namespace
} // namespace dm::bake
