// An offering box under a little roof, with a gilt coin for its sign.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Ashlar.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

Model coinSlot()
{
    Model model;
    block(model, {0, 0.97, 0}, {0.27, 0.04, 0.19});
    block(model, {0, 0.88, 0}, {0.16, 0.055, 0.12});
    Part& box = model.part(wood(rgb(0x7c3424))).box({0, 1.27, 0}, {0.2, 0.26, 0.12}, 0.01);
    box.plate({0, 1.52, 0}, {{-0.2, 0}, {0, 0.14}, {0.2, 0}}, 0.115);
    for (const double side : bothSides) {
        Part& straps = model.part(blackIron()).box({side * 0.185, 1.27, 0}, {0.03, 0.26, 0.135}, 0.01);
        shapes::rivets(straps.add(iron()), {side * 0.185, 1.07, 0.13}, {side * 0.185, 1.45, 0.13}, 3, 0.019);
        model.part(bronze()).box({side * 0.125, 1.6, 0}, {0.165, 0.026, 0.17}, 0.012, roll(side * 34));
    }
    model.part(gold()).sphere({0, 1.73, 0.13}, 0.036);

    Part& coin =
        model.part(gold().tinted(all(1.3)), {{0, 1.41, 0.125}}).disc({}, 0.1, 0.015).ring({0, 0, 0.012}, 0.096, 0.014);
    for (int i = 0; i < 4; ++i)
        coin.capsule({0, 0, 0.012}, onCircle(i * 90, 0.065) + Vec3{0, 0, 0.012}, 0.026, 0.008);
    model.part(gold())
        .box({0, 1.16, 0.12}, {0.135, 0.072, 0.04}, 0.028)
        .carve(hollow())
        .box({0, 1.165, 0.16}, {0.098, 0.022, 0.03}, 0.008);
    return model;
}

const Recipe recipe("fitting-coin-slot", [](Sheet& sheet) { addWallOrnate(sheet, "Coin_Slot", coinSlot()); });

} // namespace
} // namespace dm::bake
