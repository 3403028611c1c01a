// Finery: a cloak, cuirass and circlet.

#include "tools/bake/maths/Distance.h"
#include "tools/bake/models/items/Lapidary.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;
using namespace lapidary;

/// Adds cloth whose folds fan out from the neck.
Part& addDrape(Part& part, const Outline& outline, double z)
{
    return part.field({{-0.4, -0.4, -0.1}, {0.4, 0.34, 0.1}}, [=](Vec3 point) {
        const double fold = std::sin(point.x * 24 / (0.56 - point.y)) * ramp(0.26, -0.1, point.y);
        return 0.55 * distance::toSlab(distance::toPolygon(point, outline), point.z - z - 0.014 * fold, 0.028, 0.024);
    });
}

/// Crimson and hooded, hanging open from a clasp.
Model woolCloak()
{
    const Material wool = cloth(rgb(0xd02c30));
    Model model;
    addDrape(model.part(cloth(rgb(0x581c28))), mirrored({{0.1, 0.15}, {0.26, -0.29}, {0, -0.27}}), -0.03);
    for (const double side : bothSides) {
        const double billow = side > 0 ? 0.38 : 0.31;
        const Outline half{{0, 0.2},
                           {side * 0.16, 0.15},
                           {side * 0.21, 0.06},
                           {side * 0.25, -0.1},
                           {side * billow, -0.26},
                           {side * 0.24, -0.34},
                           {side * 0.13, -0.35},
                           {side * 0.08, -0.08},
                           {0, 0.1}};
        addDrape(model.part(wool), half, 0.02);
        model.part(cloth(rgb(0xf0c050)))
            .curve({0, 0.1, 0.045}, {side * 0.09, -0.03, 0.05}, {side * 0.125, -0.335, 0.045}, 0.013, 0.015);
    }
    Part& hood = model.part(wool).blend(0.04).ellipsoid({0, 0.24, 0.01}, {0.12, 0.115, 0.075});
    hood.capsule({0, 0.28, 0}, {0.03, 0.37, -0.01}, 0.06, 0.016).blend(0);
    hood.carve(cloth(rgb(0x301018))).ellipsoid({0, 0.235, 0.075}, {0.072, 0.085, 0.07});
    model.part(polishedGold()).sphere({0, 0.12, 0.065}, 0.038);
    return model;
}

/// Sleeveless and keeled, of blued steel, over a skirt of leather strips.
Model steelCuirass()
{
    const Material plate = burnished(rgb(0x90a8d8), rgb(0x7088b8));
    Model model;
    Part& chest = model.part(plate).blend(0.02);
    for (const double side : bothSides)
        chest.ellipsoid({side * 0.035, 0.09, 0}, {0.18, 0.2, 0.105});
    chest.blend(0.05).ellipsoid({0, -0.07, 0}, {0.155, 0.12, 0.085});
    chest.blend(0.03).curve({0, 0.16, 0.085}, {0, 0, 0.13}, {0, -0.13, 0.07}, 0.012, 0.012).blend(0);
    chest.paint(silver().tinted(all(1.5))).disc({0, 0.29, 0}, 0.125, 0.2);
    for (const double side : bothSides)
        chest.disc({side * 0.26, 0.16, 0}, 0.125, 0.2);
    chest.carve(hollow()).ellipsoid({0, 0.29, 0.04}, {0.09, 0.095, 0.13});
    for (const double side : bothSides) {
        chest.disc({side * 0.26, 0.16, 0}, 0.095, 0.2);
        model.part(hide(rgb(0xa05830))).box({side * 0.122, 0.24, 0.015}, {0.03, 0.06, 0.062}, 0.02, roll(side * 10));
        model.part(brass()).sphere({side * 0.115, 0.195, 0.075}, 0.02);
    }
    for (int strip = -2; strip <= 2; ++strip) {
        const Frame hung{{strip * 0.062, -0.15, 0.06 - strip * strip * 0.012}, roll(strip * -9)};
        model.part(hide(rgb(0xb06838)), hung)
            .box({0, -0.07, 0}, {0.029, 0.075, 0.014}, 0.012)
            .add(brass())
            .sphere({0, -0.11, 0.012}, 0.015);
    }
    model.part(silver()).ellipsoid({0, -0.145, 0}, {0.175, 0.03, 0.105});
    return model;
}

/// A slim silver band that rises to a peak behind a blue stone.
Model silverCirclet()
{
    Model model;
    Part& band = model.part(silver()).ring({}, 0.14, 0.013, pitch(90));
    for (const double side : bothSides) {
        band.curve(yaw(side * 62).apply({0, 0, 0.14}), {side * 0.04, 0.005, 0.15}, {0, 0.085, 0.145}, 0.01, 0.008);
        band.curve(yaw(side * 40).apply({0, 0, 0.14}), {side * 0.03, -0.005, 0.15}, {0, -0.045, 0.145}, 0.01, 0.008);
        model.part(polishedGold()).sphere(yaw(side * 50).apply({0, 0.005, 0.148}), 0.017);
    }
    return model.place(facetedStone(rgb(0x3890ff), radial(4, {0.052, 0.038}), 0.03), {{0, 0.016, 0.162}, pitch(-15)});
}

void bakeFinery(Sheet& sheet)
{
    addItem(sheet, "Cloak", woolCloak(), spread(0.8));
    addItem(sheet, "Steel_Cuirass", steelCuirass(), spread(0.87));
    addItem(sheet, "Circlet", silverCirclet(), {.inIcon = pitch(36), .onFloor = pitch(-4), .floorScale = 1.2});
}

const Recipe recipe("item-finery", bakeFinery);

} // namespace
} // namespace dm::bake
