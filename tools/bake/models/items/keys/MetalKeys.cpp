// Plain keys of base metal: a heart, a solid paddle and a square.

#include "tools/bake/models/items/Lapidary.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;
using namespace lapidary;

/// An open heart, and a bit of three steps.
Model brassKey()
{
    Model model;
    Part& key = model.part(brass()).capsule({0, 0.03, 0}, {0, -0.155, 0}, 0.0135);
    for (const double side : bothSides) {
        key.curve({0, 0.025, 0}, {side * 0.095, 0.095, 0}, {side * 0.068, 0.145, 0}, 0.013, 0.014);
        key.curve({side * 0.068, 0.145, 0}, {side * 0.035, 0.185, 0}, {0, 0.122, 0}, 0.014, 0.011);
    }
    key.ellipsoid({0, 0.005, 0}, {0.027, 0.012, 0.024});
    for (int step = 0; step < 3; ++step)
        key.box({0.018 + step * 0.011, -0.085 - step * 0.027, 0}, {0.018 + step * 0.011, 0.015, 0.01}, 0.004);
    return model;
}

/// Cast in one lump: a solid, dented bow, a stout stem and one blunt tooth.
Model leadKey()
{
    const Material lead{
        .colour = rgb(0x808cb4), .stain = rgb(0x667094), .blotches = 20, .bump = 0.15, .shine = 0.25, .wear = 1.5};
    Model model;
    Part& key = model.part(lead).blend(0.015).disc({0, 0.085, 0}, 0.074, 0.022, 0.02);
    key.capsule({0, 0.03, 0}, {0, -0.135, 0}, 0.023, 0.019).blend(0);
    key.box({0.036, -0.108, 0}, {0.036, 0.027, 0.016}, 0.009);
    key.carve(lead.tinted(all(0.55)));
    for (const double y : {0.068, 0.102})
        key.capsule({-0.034, y, 0.024}, {0.034, y, 0.024}, 0.009);
    return model;
}

/// A square frame, hung by a corner so that it stands square in the icon, and a square hook.
Model squareKey()
{
    constexpr Vec3 bow{0, 0.085, 0};
    Model model;
    Part& frame = model.part(copper()).box(bow, {0.064, 0.064, 0.014}, 0.006, roll(45));
    frame.carve().box(bow, {0.035, 0.035, 0.05}, 0, roll(45));
    Part& stem = model.part(copper()).box({0, -0.075, 0}, {0.014, 0.09, 0.013}, 0.006);
    stem.box({0.035, -0.151, 0}, {0.038, 0.014, 0.011}, 0.004).box({0.06, -0.12, 0}, {0.013, 0.04, 0.011}, 0.004);
    return model;
}

void bakeMetalKeys(Sheet& sheet)
{
    addItem(sheet, "Brass_Key", brassKey(), {.onFloor = pitch(-62) * roll(58), .floorScale = 1.1});
    addItem(sheet, "Lead_Key", leadKey(), {.onFloor = pitch(-62) * roll(-68), .floorScale = 1.1});
    addItem(sheet, "Square_Key", squareKey(), {.onFloor = pitch(-60) * roll(48), .floorScale = 1.1});
}

const Recipe recipe("item-metal-keys", bakeMetalKeys);

} // namespace
} // namespace dm::bake
