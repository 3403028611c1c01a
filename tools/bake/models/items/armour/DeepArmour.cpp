// What the abbey's monks, miners and guards wore.

#include "tools/bake/maths/Distance.h"
#include "tools/bake/models/items/Lapidary.h"

namespace dm::bake {
namespace {

using namespace lapidary;
using namespace materials;
using namespace outfitting;

/// A tall, bowed slab of brass, with a sun on a red pale.
Model towerShield()
{
    const Outline edge = mirrored({{0, 0.42}, {0.14, 0.4}, {0.24, 0.34}, {0.24, -0.37}, {0.2, -0.41}});
    const auto face = [=](double inset, double lift) {
        return [=](Vec3 point) {
            const double bent = point.z + 1.1 * square(point.x) - lift;
            return 0.85 * distance::toSlab(distance::toPolygon(point, edge) + inset, bent, 0.024, 0.015);
        };
    };
    const Material field = burnished(rgb(0xb08030), rgb(0x906024)).painted([](Vec3 point, Surface& surface) {
        if (std::abs(point.x) < 0.075)
            surface = {rgb(0xa82420)};
    });
    constexpr Bounds bounds{{-0.25, -0.42, -0.1}, {0.25, 0.43, 0.07}};
    Model model;
    model.part(polishedGold()).field(bounds, face(0, 0)).carve(field).field(bounds, face(0.04, 0.036));
    model.part(polishedGold()).plate({0, 0.02, 0.01}, radial(16, {0.17, 0.085}), 0.016, 0.006);
    Part& studs = model.part(polishedSteel()).sphere({0, 0.02, 0.01}, 0.062);
    for (const double side : bothSides) {
        for (const double y : {-0.3, -0.17, 0.27})
            studs.sphere({side * 0.14, y, -0.008}, 0.024);
    }
    return model;
}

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

/// Rows of bronze leaves, each over the one below.
Model scaleCoat()
{
    const auto leaves = [](Vec3 point, Surface& surface) {
        constexpr double size = 0.1;
        const double down = fraction(-point.y / size);
        const double across = repeated(point.x + stripe(point.y, size) * size / 2, size) / size * 2;
        const double leaf = mix(0.55, 1.5, down);
        surface.colour *= mix(all(leaf), {0.16, 0.1, 0.08}, ramp(0.82, 1.02, length(across, down * 0.9)));
    };
    Model model;
    Part& coat = model.part(burnished(rgb(0xd08c48), rgb(0xb87838)).painted(leaves));
    coat.plate(
        {},
        mirrored(
            {{0, 0.28}, {0.2, 0.28}, {0.33, 0.1}, {0.23, 0.03}, {0.18, 0.1}, {0.16, -0.08}, {0.24, -0.35}, {0, -0.39}}),
        0.055, 0.05);
    coat.paint(hide(rgb(0x287860))).sphere({0, 0.29, 0.03}, 0.13);
    coat.carve(hollow()).ellipsoid({0, 0.29, 0.05}, {0.075, 0.08, 0.07});
    model.part(hide(rgb(0x287860))).box({0, -0.085, 0}, {0.175, 0.028, 0.07}, 0.02);
    model.part(polishedSteel()).box({0, -0.085, 0.065}, {0.034, 0.032, 0.014}, 0.01);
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
    addItem(sheet, "Tower_Shield", towerShield(), spread(0.85, yaw(-12)));
    addItem(sheet, "Miners_Helm", minersHelm(), standing(1, pitch(12) * yaw(24)));
    addItem(sheet, "Scale_Coat", scaleCoat(), spread(0.84));
    addItem(sheet, "Monks_Habit", monksHabit(), spread(0.72));
}

const Recipe recipe("item-deep-armour", bakeDeepArmour);

} // namespace
} // namespace dm::bake
