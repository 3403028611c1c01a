// What the abbey's monks, miners and guards wore.

#include "tools/bake/maths/Distance.h"
#include "tools/bake/models/items/Lapidary.h"

namespace dm::bake {
namespace {

using namespace lapidary;
using namespace materials;
using namespace outfitting;

/// A dented cap, with a stub of candle on its peak.
Model minersHelm()
{
    const Material tin = burnished(rgb(0x8c98ac), rgb(0x706c70));
    Model model;
    Part& cap = model.part(tin).ellipsoid({}, {0.16, 0.175, 0.17});
    cap.paint(hide(rgb(0x904828))).box({0, 0.025, 0}, {0.2, 0.028, 0.2});
    cap.carve().box({0, -0.11, 0}, {0.2, 0.1, 0.2}).sphere({-0.125, 0.155, 0.085}, 0.06);
    cap.add(tin).ellipsoid({0, -0.01, 0.02}, {0.22, 0.018, 0.235});
    model
        .part(copper())

        .disc({0, 0.05, 0.195}, 0.05, 0.012, 0.006, pitch(90));
    model.part(cloth(rgb(0xfff4d8))).box({0, 0.105, 0.2}, {0.027, 0.055, 0.027}, 0.015);
    model.part(light(rgb(0xffb028))).capsule({0, 0.2, 0.2}, {0.008, 0.275, 0.2}, 0.03, 0.005);
    model.part(light(rgb(0xfffce0))).sphere({0, 0.2, 0.225}, 0.017);
    return model;
}

/// Adds a row of pointed bronze leaves, which lean out over the row below.
void addLeaves(Model& model, double y, int count)
{
    Material leaf = burnished(rgb(0xc88038), rgb(0xb87030)).painted([](Vec3 point, Surface& surface) {
        surface.colour *= mix(0.25, 1.25, ramp(0.035, -0.04, point.y)) * mix(1, 0.55, ramp(-0.005, 0.005, point.x));
    });
    leaf.shine = 0.2;
    for (int i = 0; i < count; ++i) {
        const double x = (i + 0.5 - count / 2.0) * 0.112;
        model.part(leaf, {{x, y, 0.075 - 0.5 * x * x}, yaw(x * 70) * pitch(-14)})
            .plate({}, mirrored({{0.048, 0.05}, {0.05, -0.015}, {0.03, -0.048}, {0, -0.07}}), 0.008, 0.005);
    }
}

/// Rows of bronze leaves on green leather, under plates at the shoulders.
Model scaleCoat()
{
    const Material green = hide(rgb(0x287860));
    Model model;
    Part& coat = model.part(green);
    coat.plate(
        {},
        mirrored(
            {{0, 0.28}, {0.2, 0.28}, {0.34, 0.06}, {0.24, 0}, {0.19, 0.08}, {0.17, -0.08}, {0.25, -0.35}, {0, -0.37}}),
        0.045, 0.04);
    coat.paint(hide(rgb(0x302018))).box({0, -0.08, 0}, {0.19, 0.27, 0.1});
    coat.carve(hollow()).ellipsoid({0, 0.29, 0.05}, {0.075, 0.07, 0.07});
    for (const auto& [y, count] : {std::pair{0.15, 3}, {0.06, 4}, {-0.03, 3}, {-0.18, 3}, {-0.245, 4}, {-0.335, 5}})
        addLeaves(model, y, count);
    for (const double side : bothSides) {
        model.part(burnished(rgb(0xb87430), rgb(0x985828)))
            .ellipsoid({side * 0.215, 0.22, 0.03}, {0.115, 0.055, 0.07}, roll(side * 32));
    }
    model.part(green).box({0, -0.105, 0.03}, {0.185, 0.028, 0.075}, 0.02);
    model.part(polishedSteel()).box({0, -0.105, 0.1}, {0.036, 0.034, 0.014}, 0.01);
    return model;
}

/// Brown wool, with a cowl and a knotted cord.
Model monksHabit()
{
    const Material wool = cloth(rgb(0x98643c));
    const Outline edge = mirrored({{0, 0.24},
                                   {0.17, 0.22},
                                   {0.35, -0.03},
                                   {0.24, -0.16},
                                   {0.155, 0.04},
                                   {0.125, -0.03},
                                   {0.22, -0.43},
                                   {0, -0.45}});
    Model model;
    model.part(wool).field({{-0.36, -0.46, -0.08}, {0.36, 0.25, 0.08}}, [edge](Vec3 point) {
        const double crease = std::sin(point.x * 34 / (0.55 - point.y * 0.6)) * ramp(0.2, -0.2, point.y);
        return 0.7 * distance::toSlab(distance::toPolygon(point, edge), point.z, 0.055 + 0.012 * crease, 0.05);
    });
    Part& cowl = model.part(wool.tinted(all(1.35))).blend(0.03).ellipsoid({0, 0.18, 0.02}, {0.18, 0.075, 0.075});
    cowl.capsule({0, 0.27, 0.01}, {0, 0.37, -0.01}, 0.105, 0.03).blend(0);
    cowl.carve(hollow()).ellipsoid({0, 0.26, 0.1}, {0.062, 0.078, 0.08});
    Part& cord = model.part(cloth(rgb(0xf8e8b8))).box({0, -0.03, 0}, {0.14, 0.018, 0.072}, 0.016);
    addCord(cord, {{0.04, -0.03, 0.075}, {0.065, -0.17, 0.075}, {0.06, -0.3, 0.075}}, 0.013);
    cord.sphere({0.04, -0.03, 0.075}, 0.03).sphere({0.065, -0.18, 0.075}, 0.025).sphere({0.06, -0.3, 0.075}, 0.027);
    return model;
}

void bakeDeepArmour(Sheet& sheet)
{
    addItem(sheet, "Miners_Helm", minersHelm(), standing(1, pitch(12) * yaw(24)));
    addItem(sheet, "Scale_Coat", scaleCoat(), spread(0.84));
    addItem(sheet, "Monks_Habit", monksHabit(), spread(0.72));
}

const Recipe recipe("item-deep-armour", bakeDeepArmour);

} // namespace
} // namespace dm::bake
