// Weapons that are found deep down.

#include "tools/bake/models/items/Lapidary.h"

namespace dm::bake {
namespace {

using namespace lapidary;
using namespace materials;
using namespace outfitting;

/// Two iron beaks on a haft of ash.
Model pickaxe()
{
    Model model;
    model.part(wood(rgb(0xd09858))).capsule({0, -0.42, 0}, {0, 0.35, 0}, 0.032, 0.028);
    addWrapping(model.part(hide(rgb(0xa84028))), -0.38, -0.22, 0.039);
    addBlade(model.part(polishedSteel()),
             mirrored({{0, 0.34}, {0.13, 0.32}, {0.26, 0.245}, {0.38, 0.1}, {0.23, 0.185}, {0.11, 0.225}, {0, 0.23}}),
             0.03);
    model.part(iron().tinted(all(1.3))).box({0, 0.275, 0}, {0.05, 0.072, 0.042}, 0.015);
    return model;
}

/// A blade of morning light, which rises from a golden sun.
Model dawnblade()
{
    const Material daylight = cloth(rgb(0x887040)).glowing([](Vec3 point, double) {
        const Colour shaded = mix(rgb(0xf09030), rgb(0xf8d060), ramp(0.1, 0.5, point.y));
        return mix(rgb(0xfffae0), shaded, ramp(-0.006, 0.006, point.x));
    });
    Model model;
    addBlade(model.part(daylight), mirrored({{0, 0.78}, {0.074, 0.62}, {0.056, 0}}), 0.022);
    addWrapping(model.part(cloth(rgb(0x4880e8))), -0.21, -0.07, 0.031);
    Part& hilt = model.part(polishedGold()).disc({0, 0.02, 0}, 0.085, 0.036, 0.02).sphere({0, -0.26, 0}, 0.044);
    for (const double side : bothSides) {
        hilt.capsule({0, 0.01, 0}, onCircle(side * 90, 0.25), 0.042, 0.012);
        hilt.capsule({0, 0.01, 0}, onCircle(side * 45, 0.235), 0.036, 0.01);
    }
    model.part(gem(rgb(0xf04020))).sphere({0, 0.02, 0.025}, 0.046);
    return model;
}

/// An icicle in a silver grip.
Model frostWand()
{
    const auto ice = [](Vec2 foot, double lean, double width, double height) {
        const Outline shard = mirrored({{0, height}, {width, height * 0.25}, {width * 0.6, 0}});
        return placed(facetedStone(rgb(0x48a8ff), shard, width), {{foot.x, foot.y, 0}, roll(lean)});
    };
    Model model;
    model.place(ice({}, 0, 0.048, 0.58))
        .place(ice({-0.035, 0}, -28, 0.034, 0.23))
        .place(ice({0.035, 0}, 32, 0.03, 0.18));
    addTurned(model.part(silver()),
              mirrored({{0.07, 0.025}, {0.062, -0.015}, {0.028, -0.05}, {0.026, -0.19}, {0.046, -0.22}, {0, -0.275}}));
    addWrapping(model.part(cloth(rgb(0x3050c0))), -0.16, -0.08, 0.033);
    return model;
}

void bakeRareArms(Sheet& sheet)
{
    addItem(sheet, "Pickaxe", pickaxe(), lying(0.85));
    addItem(sheet, "Dawnblade", dawnblade(), lying(0.94));
    addItem(sheet, "Frost_Wand", frostWand(), lying(0.8, -70));
}

const Recipe recipe("item-rare-arms", bakeRareArms);

} // namespace
} // namespace dm::bake
