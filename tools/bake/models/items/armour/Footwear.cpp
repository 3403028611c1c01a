// Shoes and boots. One of a pair has its heel at the origin and its toe to the right.

#include "tools/bake/models/items/Outfitting.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;

Model pairOf(const Model& one, Vec3 apart)
{
    Model model;
    model.place(one, {{}, yaw(-18)}).place(one, {apart, yaw(-18)});
    return model;
}

/// A soft ankle shoe with a fleece cuff, a pale sole and a curled toe.
Model feltShoe()
{
    const Material fleece = cloth(rgb(0xf8ecd0));
    Model model;
    Part& shoe = model.part(cloth(rgb(0x9868c8))).blend(0.025).capsule({0, 0.045, 0}, {-0.005, 0.12, 0}, 0.048, 0.042);
    shoe.capsule({0.03, 0.055, 0}, {0.13, 0.032, 0}, 0.046, 0.033);
    shoe.blend(0).curve({0.13, 0.032, 0}, {0.235, 0.02, 0}, {0.22, 0.095, 0}, 0.033, 0.009);
    shoe.paint(hide(rgb(0xd8a868))).box({0.06, 0, 0}, {0.14, 0.02, 0.1});
    shoe.paint(cloth(rgb(0xffd860))).box({0.055, 0.068, 0}, {0.014, 0.014, 0.1}, 0, roll(45));
    model.part(fleece, {{-0.005, 0.14, 0}, roll(10)})
        .disc({}, 0.06, 0.021, 0.018, pitch(90))
        .carve(cloth(rgb(0x402858)))
        .ellipsoid({0, 0.025, 0}, {0.04, 0.025, 0.04});
    model.part(fleece).sphere({0.216, 0.105, 0}, 0.02);
    return model;
}

Model leatherBoot()
{
    Model model;
    Part& boot = model.part(hide(rgb(0xa86438))).blend(0.03).capsule({0, 0.06, 0}, {-0.01, 0.25, 0}, 0.048, 0.06);
    boot.capsule({0, 0.055, 0}, {0.15, 0.04, 0}, 0.052, 0.036).blend(0).carve().box({0, 0.35, 0}, {0.1, 0.06, 0.1});
    boot.paint(hide(rgb(0x482c20))).box({0, 0.12, 0}, {0.08, 0.014, 0.1}).box({0.05, 0, 0}, {0.2, 0.02, 0.1});
    Part& cuff = model.part(hide(rgb(0xd8a868)), {{-0.01, 0, 0}});
    addTurned(cuff, mirrored({{0.066, 0.31}, {0.08, 0.235}})).carve(hollow()).sphere({0, 0.325, 0}, 0.054);
    model.part(polishedGold()).sphere({0.012, 0.12, 0.052}, 0.017);
    model.part(leather()).box({-0.01, 0, 0}, {0.04, 0.016, 0.04}, 0.008);
    return model;
}

Model steelBoot()
{
    Model model;
    Part& shin = model.part(polishedSteel());
    addTurned(shin, mirrored({{0.074, 0.29}, {0.062, 0.24}, {0.046, 0.12}, {0.058, 0.04}, {0.055, 0}}));
    shin.paint(polishedGold()).box({0, 0.29, 0}, {0.1, 0.025, 0.1}).carve(hollow()).sphere({0, 0.31, 0}, 0.058);
    for (int lame = 0; lame < 3; ++lame)
        model.part(polishedSteel())
            .ellipsoid({0.045 + lame * 0.042, 0.05 - lame * 0.009, 0},
                       {0.036, 0.056 - lame * 0.009, 0.054 - lame * 0.005}, roll(20));
    model.part(polishedSteel()).capsule({0.15, 0.026, 0}, {0.23, 0.012, 0}, 0.03, 0.008);
    model.part(polishedGold())
        .sphere({0, 0.09, 0.042}, 0.022)
        .capsule({-0.05, 0.06, 0}, {-0.1, 0.065, 0}, 0.014, 0.008);
    return model;
}

void bakeFootwear(Sheet& sheet)
{
    addItem(sheet, "Felt_Shoes", pairOf(feltShoe(), {0.075, 0, -0.3}),
            {.inIcon = pitch(24), .onFloor = {}, .floorScale = 1.1});
    addItem(sheet, "Leather_Boots", pairOf(leatherBoot(), {0.14, 0, -0.2}), standing(1.05, pitch(16)));
    addItem(sheet, "Steel_Boots", pairOf(steelBoot(), {0.14, 0, -0.2}), standing(1.05, pitch(16)));
}

const Recipe recipe("item-footwear", bakeFootwear);

} // namespace
} // namespace dm::bake
