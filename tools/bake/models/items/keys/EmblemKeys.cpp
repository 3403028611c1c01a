// Keys whose bows are emblems: a cross, wings, the sun and a crown.

#include "tools/bake/models/items/Lapidary.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;
using namespace lapidary;

/// A short stem with two teeth, which leaves most of an upright icon to the bow.
Model stubbyShank(const Material& metal)
{
    Model model;
    Part& shank = model.part(metal).capsule({0, 0.04, 0}, {0, -0.14, 0}, 0.015);
    shank.ellipsoid({0, -0.015, 0}, {0.028, 0.012, 0.024});
    for (const double y : {-0.078, -0.124})
        shank.box({0.034, y, 0}, {0.034, 0.014, 0.011}, 0.005);
    return model;
}

/// Four flared arms of silver, inlaid with red.
Model crossKey()
{
    Model model = stubbyShank(silver());
    Part& arms = model.part(silver(), {{0, 0.085, 0}});
    for (int arm = 0; arm < 4; ++arm)
        arms.plate({}, mirrored({{0.016, 0}, {0.02, 0.045}, {0.04, 0.092}}), 0.016, 0.006, roll(arm * 90));
    arms.paint(cloth(rgb(0xc81818))).box({}, {0.072, 0.011, 0.03}).box({}, {0.011, 0.072, 0.03});
    return model;
}

/// Two white wings, spread from a blue stone.
Model wingedKey()
{
    const Material feather = glossy({0.8, 0.9, 1.2});
    Model model = stubbyShank(polishedGold());
    for (const double side : bothSides) {
        for (int row = 0; row < 4; ++row) {
            const Vec3 root{side * 0.02, 0.05 - row * 0.008, -row * 0.006};
            const Vec3 tip{side * (0.15 - row * row * 0.006), 0.16 - row * 0.048, -row * 0.006};
            model.part(feather.tinted(mix(all(1), {0.45, 0.6, 0.85}, row / 3.0)))
                .curve(root, {side * (0.06 + row * 0.004), 0.13 - row * 0.04, root.z}, tip, 0.024, 0.008);
        }
    }
    model.part(polishedGold()).ring({0, 0.045, 0.02}, 0.028, 0.011);
    model.part(gem(rgb(0x3888ff))).sphere({0, 0.045, 0.02}, 0.024);
    return model;
}

/// A yellow face among fiery rays, and a bit like a tongue of flame.
Model sunKey()
{
    constexpr Vec3 sun{0, 0.075, 0};
    Model model;
    Part& key = model.part(polishedGold()).capsule(sun, {0, -0.175, 0}, 0.0135);
    key.plate({0, -0.17, 0}, {{0, 0}, {0.08, 0.005}, {0.04, 0.035}, {0.075, 0.07}, {0, 0.07}}, 0.01, 0.005);
    Part& rays = model.part(cloth(rgb(0xff6818)));
    for (int ray = 0; ray < 8; ++ray)
        rays.plate(sun, {{-0.024, 0.045}, {-0.006, 0.08}, {0.012, 0.11}, {0.024, 0.045}}, 0.009, 0.003, roll(ray * 45));
    Part& face = model.part(cloth(rgb(0xffe858))).disc(sun, 0.056, 0.02, 0.01).paint(cloth(rgb(0x883010)));
    // The face is upright in the icon, where the key leans.
    for (const double angle : {-105, 15})
        face.disc(sun + onCircle(angle, 0.024), 0.008, 0.03);
    face.box(sun + onCircle(135, 0.022), {0.016, 0.005, 0.03}, 0, roll(-45));
    return model;
}

/// Three points tipped with pearls, over a cap of purple.
Model crownKey()
{
    Model model = stubbyShank(polishedGold());
    model.part(cloth(rgb(0x9840d8))).ellipsoid({0, 0.085, -0.008}, {0.076, 0.046, 0.016});
    model.part(polishedGold())
        .plate({}, mirrored({{0, 0.16}, {0.036, 0.07}, {0.095, 0.14}, {0.068, 0.03}}), 0.015, 0.008);
    model.part(polishedGold().tinted(all(0.8))).box({0, 0.032, 0}, {0.076, 0.017, 0.024}, 0.012);
    for (const double x : {-1.0, 0.0, 1.0}) {
        model.part(glossy(all(1))).sphere({x * 0.094, 0.162 - std::abs(x) * 0.018, 0}, 0.016);
        model.part(gem(rgb(0x9030e0))).sphere({x * 0.044, 0.033, 0.02}, 0.013);
    }
    return model;
}

void bakeEmblemKeys(Sheet& sheet)
{
    const auto upright = [](double turn) {
        return ItemPose{.inIcon = {}, .onFloor = pitch(-60) * roll(turn), .floorScale = 1.1};
    };
    addItem(sheet, "Cross_Key", crossKey(), upright(-76));
    addItem(sheet, "Winged_Key", wingedKey(), upright(24));
    addItem(sheet, "Sun_Key", sunKey(), {.onFloor = pitch(-62) * roll(66), .floorScale = 1.1});
    addItem(sheet, "Crown_Key", crownKey(), upright(-32));
}

const Recipe recipe("item-emblem-keys", bakeEmblemKeys);

} // namespace
} // namespace dm::bake
