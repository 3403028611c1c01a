// The lesser coins, which differ from the gold one in outline and stamp.

#include "tools/bake/models/items/Lapidary.h"

namespace dm::bake {
namespace {

using namespace lapidary;

/// Round, with a square hole and four studs.
Model copperCoin()
{
    Model model;
    Part& blank = model.part(copper().tinted(all(0.5))).disc({}, 0.078, 0.009);
    blank.add(copper()).ring({}, 0.078, 0.011).box({}, {0.032, 0.032, 0.014}, 0.005);
    for (int i = 0; i < 4; ++i)
        blank.sphere(onCircle(i * 90, 0.051) + Vec3{0, 0, 0.007}, 0.0095);
    blank.carve().box({}, {0.021, 0.021, 0.05});
    return model;
}

/// Six-sided, and struck with a crescent.
Model silverCoin()
{
    Model model;
    model.part(materials::cloth(rgb(0x687898))).plate({}, radial(6, {0.09}), 0.009);
    Part& rim = model.part(silver().tinted(all(1.2)));
    for (int i = 0; i < 6; ++i)
        rim.capsule(onCircle(i * 60, 0.09), onCircle(i * 60 + 60, 0.09), 0.012);
    Part& moon = model.part(silver().tinted(all(1.4))).disc({0, 0, 0.006}, 0.05, 0.011, 0.006);
    moon.carve().disc({0.024, 0.01, 0}, 0.04, 0.05);
    return model;
}

void bakeSmallChange(Sheet& sheet)
{
    const ItemPose pose{.inIcon = yaw(-10) * pitch(-4), .onFloor = pitch(-64), .floorScale = 1.15};
    addItem(sheet, "Copper_Coin", copperCoin(), pose);
    addItem(sheet, "Silver_Coin", silverCoin(), pose);
}

const Recipe recipe("item-small-change", bakeSmallChange);

} // namespace
} // namespace dm::bake
