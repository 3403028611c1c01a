// Keys set with stones. Each stone has an outline of its own, for those who cannot go by colour.

#include "tools/bake/models/items/Lapidary.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;
using namespace lapidary;

/// A collared stem, with a bit of that outline at its foot.
Model keyShank(const Material& metal, const Outline& bit)
{
    Model model;
    Part& shank = model.part(metal).capsule({0, 0.04, -0.004}, {0, -0.16, 0}, 0.013);
    shank.ellipsoid({0, 0.005, 0}, {0.025, 0.012, 0.022}).plate({0, -0.15, 0}, bit, 0.01, 0.005);
    return model;
}

/// A fan of five lobes, and a forked bit.
Model turquoiseKey()
{
    constexpr Vec3 hinge{0, 0.04, 0};
    Model model = keyShank(silver(), {{0, 0}, {0.075, -0.012}, {0.04, 0.032}, {0.075, 0.076}, {0, 0.064}});
    for (int lobe = -2; lobe <= 2; ++lobe) {
        const Material stone = glossy(rgb(lobe % 2 == 0 ? 0x30d4e4 : 0x18a4b4));
        model.part(stone).capsule(hinge, hinge + onCircle(lobe * 36, 0.088 - std::abs(lobe) * 0.005), 0.008, 0.026);
    }
    model.part(silver()).sphere(hinge, 0.027);
    return model;
}

/// A black cat's head, edged with silver so that it shows in the dark.
Model onyxKey()
{
    const Outline head = mirrored({{0.02, 0.02}, {0.06, 0.04}, {0.078, 0.08}, {0.068, 0.178}, {0.024, 0.136}});
    const Material onyx{.colour = rgb(0x202030), .stain = rgb(0x181828), .shine = 0.25, .gloss = 90, .wear = 0};
    Model model = keyShank(
        silver(),
        {{0, 0}, {0.07, 0}, {0.07, 0.024}, {0.03, 0.024}, {0.03, 0.046}, {0.07, 0.046}, {0.07, 0.07}, {0, 0.07}});
    model.part(onyx).plate({}, head, 0.014, 0.006).blend(0.01).ellipsoid({0, 0.08, 0}, {0.06, 0.05, 0.026});
    Part& edge = model.part(silver());
    Vec2 from = head.back();
    for (const Vec2 to : head) {
        edge.capsule({from.x, from.y, 0.008}, {to.x, to.y, 0.008}, 0.0065);
        from = to;
    }
    for (const double side : bothSides)
        model.part(light(rgb(0xf0e060))).ellipsoid({side * 0.03, 0.086, 0.02}, {0.017, 0.009, 0.01}, roll(side * -22));
    return model;
}

/// An orange triangle on its point, and a notched bit.
Model topazKey()
{
    const Material metal = silver();
    Model model = keyShank(
        metal,
        {{0, 0}, {0.065, 0}, {0.065, 0.026}, {0.03, 0.026}, {0.03, 0.046}, {0.05, 0.046}, {0.05, 0.072}, {0, 0.072}});
    return model.place(setStone(metal, rgb(0xffa030), {{0, -0.085}, {0.088, 0.05}, {-0.088, 0.05}}, 0.045),
                       {{0, 0.095, 0}});
}

/// A blue star, and a bit on both sides.
Model sapphireKey()
{
    Model model = keyShank(
        silver(),
        mirrored({{0.052, 0.002}, {0.052, 0.028}, {0.012, 0.028}, {0.012, 0.048}, {0.036, 0.048}, {0.036, 0.07}}));
    return model.place(facetedStone(rgb(0x3878ff), radial(10, {0.105, 0.05}), 0.05), {{0, 0.075, 0.008}});
}

/// A green oblong across the stem, and a comb.
Model emeraldKey()
{
    Model model = keyShank(polishedGold(), {{0, 0}, {0.03, 0}, {0.03, 0.09}, {0, 0.09}});
    Part& teeth = model.part(polishedGold());
    for (const double y : {-0.14, -0.105, -0.07})
        teeth.capsule({0, y, 0}, {0.058, y, 0}, 0.01);
    const Outline oblong = mirrored({{0.072, 0.046}, {0.09, 0.028}, {0.09, -0.028}, {0.072, -0.046}});
    return model.place(setStone(polishedGold(), rgb(0x08a868), oblong, 0.03), {{0, 0.078, 0}});
}

void bakeJewelledKeys(Sheet& sheet)
{
    const auto propped = [](double turn) { return ItemPose{.onFloor = pitch(-62) * roll(turn), .floorScale = 1.1}; };
    addItem(sheet, "Turquoise_Key", turquoiseKey(), propped(62));
    addItem(sheet, "Onyx_Key", onyxKey(), propped(-62));
    addItem(sheet, "Topaz_Key", topazKey(), propped(66));
    addItem(sheet, "Sapphire_Key", sapphireKey(), propped(-70));
    addItem(sheet, "Emerald_Key", emeraldKey(), propped(70));
}

const Recipe recipe("item-jewelled-keys", bakeJewelledKeys);

} // namespace
} // namespace dm::bake
