// A thick gold coin, struck with a star.

#include "tools/bake/kinds/Item.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

using namespace materials;

Model coin()
{
    Model model;
    model.part(gold().tinted({0.85, 0.72, 0.5})).disc({}, 0.085, 0.009);
    Part& relief = model.part(gold().tinted(all(1.5))).ring({}, 0.084, 0.014);
    for (int i = 0; i < 4; ++i)
        relief.capsule({0, 0, 0.004}, onCircle(i * 90, 0.055) + Vec3{0, 0, 0.007}, 0.02, 0.005);
    return model;
}

const Recipe recipe("item-coin", [](Sheet& sheet) {
    addItem(sheet, "Gold_Coin", coin(), {.inIcon = yaw(-22) * pitch(-10), .onFloor = pitch(-66), .floorScale = 1.15});
});

} // namespace
} // namespace dm::bake
