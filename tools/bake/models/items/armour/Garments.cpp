// What is worn on the body and on the legs, laid out flat.

#include "tools/bake/maths/Distance.h"
#include "tools/bake/models/items/Outfitting.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;

/// Adds a padded shape from its right half. `folds` is the depth of the creases that run down it.
Part& addPanel(Part& part, const Outline& half, double folds = 0)
{
    return part.field({{-0.42, -0.48, -0.08}, {0.42, 0.36, 0.08}}, [folds, edge = mirrored(half)](Vec3 point) {
        const double crease = std::sin(point.x * 34 / (0.55 - point.y * 0.6) + 3 * noise(point * 7));
        const double thickness = 0.055 + folds * crease * ramp(0.25, -0.2, point.y);
        return 0.7 * distance::toSlab(distance::toPolygon(point, edge), point.z, thickness, 0.05);
    });
}

void addBelt(Model& model, const Material& strap, double y, double halfWidth)
{
    model.part(strap).box({0, y, 0}, {halfWidth, 0.026, 0.07}, 0.02);
    model.part(polishedGold()).box({0, y, 0.065}, {0.034, 0.032, 0.014}, 0.01);
}

Model linenTunic()
{
    const Material trim = cloth(rgb(0xc04030));
    Model model;
    Part& tunic = model.part(cloth(rgb(0xe0d4b4)));
    addPanel(tunic,
             {{0, 0.27},
              {0.08, 0.3},
              {0.2, 0.26},
              {0.35, 0.11},
              {0.25, 0.02},
              {0.17, 0.1},
              {0.14, -0.06},
              {0.22, -0.31},
              {0, -0.33}},
             0.009);
    tunic.paint(trim).box({0, -0.31, 0}, {0.3, 0.04, 0.1}).ellipsoid({0, 0.29, 0}, {0.11, 0.16, 0.2});
    for (const double side : bothSides)
        tunic.box({side * 0.3, 0.065, 0}, {0.1, 0.035, 0.1}, 0, roll(side * -42));
    tunic.carve(cloth(rgb(0x504030))).ellipsoid({0, 0.3, 0.05}, {0.07, 0.125, 0.07});
    addBelt(model, leather(), -0.06, 0.15);
    return model;
}

Model starRobe()
{
    const Material braid = cloth(rgb(0xf0c050));
    Model model;
    Part& robe = model.part(cloth(rgb(0x4060d8)));
    addPanel(robe,
             {{0, 0.3},
              {0.09, 0.34},
              {0.19, 0.27},
              {0.38, 0.02},
              {0.25, -0.12},
              {0.15, 0.1},
              {0.12, 0},
              {0.25, -0.42},
              {0, -0.45}},
             0.011);
    robe.paint(braid).box({0, -0.43, 0}, {0.3, 0.04, 0.1}).box({0, 0.02, 0}, {0.135, 0.02, 0.1});
    robe.plate({}, mirrored({{0.13, 0.35}, {0, 0.1}}), 0.1);
    robe.plate({0, -0.2, 0}, mirrored({{0, 0.11}, {0.024, 0.024}, {0.09, 0}, {0.024, -0.024}, {0, -0.11}}), 0.1);
    for (const double side : bothSides)
        robe.box({side * 0.315, -0.05, 0}, {0.11, 0.032, 0.1}, 0, roll(side * -47));
    robe.carve(cloth(rgb(0x181c48))).plate({0, 0, 0.06}, mirrored({{0.085, 0.36}, {0, 0.19}}), 0.05);
    return model;
}

Model leatherJerkin()
{
    Model model;
    Part& jerkin = model.part(hide(rgb(0xb06c3c)));
    addPanel(jerkin, {{0, 0.14},
                      {0.08, 0.3},
                      {0.19, 0.28},
                      {0.17, 0.15},
                      {0.21, 0.07},
                      {0.17, -0.12},
                      {0.205, -0.25},
                      {0.1, -0.28},
                      {0, -0.31}});
    jerkin.carve(hide(rgb(0x301c14))).box({0, 0, 0.06}, {0.014, 0.3, 0.02});
    Part& laces = model.part(cloth(rgb(0xf0dcb0)));
    for (const double y : {0.1, 0.035, -0.03})
        laces.capsule({-0.04, y, 0.055}, {0.04, y, 0.055}, 0.011);
    for (const double side : bothSides) {
        model.part(hide(rgb(0x80482c))).ellipsoid({side * 0.19, 0.25, 0.01}, {0.095, 0.05, 0.07}, roll(side * 28));
        shapes::rivets(model.part(polishedGold()), {side * 0.125, 0.11, 0.05}, {side * 0.105, -0.03, 0.05}, 3, 0.014);
    }
    addBelt(model, hide(rgb(0x503024)), -0.13, 0.18);
    return model;
}

Model mailShirt()
{
    const Material mail = polishedSteel().painted([](Vec3 point, Surface& surface) {
        constexpr double link = 0.052;
        const double weave = std::cos(radians(360) * point.x / link) * std::cos(radians(360) * point.y / link);
        surface.colour *= mix(Colour{0.16, 0.19, 0.28}, all(1), ramp(-0.3, 0.5, weave));
    });
    Model model;
    Part& shirt = model.part(mail);
    addPanel(shirt, {{0, 0.28},
                     {0.2, 0.28},
                     {0.3, 0.17},
                     {0.35, -0.04},
                     {0.24, -0.07},
                     {0.18, 0.1},
                     {0.16, -0.08},
                     {0.21, -0.32},
                     {0, -0.34}});
    shirt.paint(bronze().tinted(all(1.8))).box({0, -0.32, 0}, {0.3, 0.03, 0.1}).sphere({0, 0.29, 0.03}, 0.125);
    shirt.carve(hollow()).ellipsoid({0, 0.29, 0.05}, {0.08, 0.085, 0.07});
    addBelt(model, hide(rgb(0x884828)), -0.1, 0.17);
    return model;
}

Model breastplate()
{
    Model model;
    Part& chest = model.part(polishedSteel()).blend(0.04).ellipsoid({0, -0.06, 0}, {0.15, 0.15, 0.085});
    for (const double side : bothSides)
        chest.ellipsoid({side * 0.05, 0.1, 0}, {0.145, 0.17, 0.11});
    chest.blend(0).paint(polishedGold()).sphere({0, 0.27, 0.05}, 0.118).box({0, 0.02, 0.1}, {0.012, 0.16, 0.1});
    chest.carve(hollow()).ellipsoid({0, 0.27, 0.05}, {0.08, 0.08, 0.1});
    for (int lame = 0; lame < 2; ++lame) {
        const double top = -0.16 - lame * 0.07;
        addTurned(model.part(polishedSteel()),
                  mirrored({{0.135 + lame * 0.025, top}, {0.185 + lame * 0.025, top - 0.08}}), 0.55)
            .carve(hollow())
            .ellipsoid({0, -0.32, 0}, {0.185, 0.05, 0.095});
        for (const double side : bothSides) {
            const Frame shoulder{{side * (0.22 + lame * 0.04), 0.21 - lame * 0.08, 0.02 - lame * 0.02},
                                 roll(side * 35)};
            Part& plate = model.part(polishedSteel(), shoulder).ellipsoid({}, {0.105 - lame * 0.02, 0.07, 0.09});
            plate.paint(polishedGold()).box({0, -0.06, 0}, {0.12, 0.03, 0.12});
        }
    }
    model.part(hide(rgb(0xb83028))).ellipsoid({0, -0.15, 0}, {0.16, 0.03, 0.105});
    return model;
}

Model woolTrousers()
{
    Model model;
    Part& legs = model.part(cloth(rgb(0x689858)));
    addPanel(legs, {{0.15, 0.3}, {0.21, 0.1}, {0.25, -0.2}, {0.21, -0.34}, {0.09, -0.34}, {0.05, -0.18}, {0, 0.06}},
             0.007);
    legs.paint(cloth(rgb(0xc8a068))).box({-0.14, -0.07, 0}, {0.045, 0.05, 0.1}, 0, roll(12));
    legs.paint(cloth(rgb(0xa0c088))).box({0, -0.33, 0}, {0.3, 0.04, 0.1});
    Part& rope = model.part(cloth(rgb(0xe8d4a0))).box({0, 0.26, 0}, {0.17, 0.018, 0.066}, 0.016);
    addCord(rope, {{-0.01, 0.15, 0.06}, {0.03, 0.26, 0.07}, {0.08, 0.17, 0.06}}, 0.014);
    return model;
}

Model leatherBreeches()
{
    Model model;
    Part& legs = model.part(hide(rgb(0xb06c3c)));
    addPanel(legs, {{0.16, 0.3}, {0.22, 0.12}, {0.2, -0.1}, {0.175, -0.35}, {0.07, -0.35}, {0.05, -0.1}, {0, 0.08}});
    for (const double side : bothSides) {
        model.part(hide(rgb(0x70402c))).ellipsoid({side * 0.125, -0.06, 0.04}, {0.065, 0.07, 0.04});
        model.part(polishedGold()).sphere({side * 0.125, -0.06, 0.074}, 0.016);
        legs.paint(cloth(rgb(0xe8d0a0)));
        for (const double y : {-0.2, -0.28})
            legs.box({side * 0.125, y, 0}, {0.08, 0.012, 0.1}, 0, roll(side * 18));
    }
    addBelt(model, hide(rgb(0x503024)), 0.27, 0.18);
    return model;
}

Model steelGreaves()
{
    Model model;
    addPanel(model.part(cloth(rgb(0xa82828))), {{0.16, 0.3}, {0.18, 0.15}, {0, 0.08}});
    for (const double side : bothSides) {
        const Frame leg{{side * 0.135, -0.04, 0.02}, roll(side * -6)};
        model.part(polishedSteel(), leg).capsule({0, 0.17, 0}, {0, 0.04, 0}, 0.09, 0.068);
        addTurned(model.part(polishedSteel(), leg),
                  mirrored({{0.055, 0}, {0.072, -0.11}, {0.048, -0.26}, {0.075, -0.32}}))
            .carve(hollow())
            .ellipsoid({0, -0.325, 0}, {0.058, 0.03, 0.058});
        Part& knee = model.part(polishedGold(), leg).ellipsoid({0, -0.01, 0.04}, {0.062, 0.055, 0.055});
        knee.capsule({0, -0.01, 0.02}, {side * 0.11, 0.01, 0.02}, 0.045, 0.014);
    }
    addBelt(model, hide(rgb(0x70402c)), 0.28, 0.19);
    return model;
}

void bakeGarments(Sheet& sheet)
{
    addItem(sheet, "Linen_Tunic", linenTunic(), spread(0.84));
    addItem(sheet, "Star_Robe", starRobe(), spread(0.80));
    addItem(sheet, "Leather_Jerkin", leatherJerkin(), spread(0.87));
    addItem(sheet, "Mail_Shirt", mailShirt(), spread(0.84));
    addItem(sheet, "Breastplate", breastplate(), spread(0.84));
    addItem(sheet, "Wool_Trousers", woolTrousers(), spread(0.87));
    addItem(sheet, "Leather_Breeches", leatherBreeches(), spread(0.87));
    addItem(sheet, "Steel_Greaves", steelGreaves(), spread(0.87));
}

const Recipe recipe("item-garments", bakeGarments);

} // namespace
} // namespace dm::bake
