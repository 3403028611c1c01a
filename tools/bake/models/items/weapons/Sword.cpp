// A knight's sword: a broad blade, a gilt guard and a ruby in the hilt.

#include "tools/bake/kinds/Item.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

using namespace materials;

Model sword()
{
    constexpr double bladeLength = 0.64;
    Model model;
    model.part(steel()).field({{-0.06, 0, -0.025}, {0.06, bladeLength, 0.025}}, [](Vec3 point) {
        const double along = point.y / bladeLength;
        const double halfWidth = 0.054 * std::min(1 - 0.18 * along, (1 - along) * 5);
        return std::max((std::abs(point.x) - halfWidth) * 0.36 + std::abs(point.z) * 0.9, -point.y);
    });

    Part& grip = model.part(leather());
    for (int i = 0; i < 5; ++i)
        grip.ellipsoid({0, -0.035 - i * 0.036, 0}, {0.028, 0.023, 0.028});

    Part& hilt = model.part(gold()).blend(0.01).sphere({0, -0.22, 0}, 0.041).ellipsoid({}, {0.046, 0.055, 0.032});
    for (const double side : bothSides)
        hilt.curve({}, {side * 0.1, -0.02, 0}, {side * 0.145, 0.04, 0}, 0.026, 0.017)
            .sphere({side * 0.145, 0.04, 0}, 0.025);
    model.part(cloth(rgb(0xe03028))).sphere({0, 0, 0.022}, 0.022);
    return model;
}

const Recipe recipe("item-sword", [](Sheet& sheet) { addItem(sheet, "Sword", sword()); });

} // namespace
} // namespace dm::bake
