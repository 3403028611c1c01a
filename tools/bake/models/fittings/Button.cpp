// A great jewel in a gilt boss, which sinks and lights up when it is pressed.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Ashlar.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr Vec3 centre{0, 1.3, 0};

Model button(bool isPressed)
{
    Model model;
    block(model, centre, {0.235, 0.235, 0.06}, 0.03, 45, all(1.15));
    Part& boss = model.part(blackIron(), {centre}).disc({}, 0.2, 0.085, 0.02);
    boss.add(gold()).ring({0, 0, 0.09}, 0.135, 0.028);
    for (int i = 0; i < 4; ++i)
        boss.capsule(onCircle(i * 90, 0.16) + Vec3{0, 0, 0.08}, onCircle(i * 90, 0.27) + Vec3{0, 0, 0.06}, 0.034, 0.01);
    boss.carve(hollow()).disc({0, 0, 0.1}, 0.112, 0.06);

    const double heat = isPressed ? 1 : 0;
    const Material jewel = gem(rgb(0xa01018)).glowing([=](Vec3 point, double) {
        const double core = ramp(0.11, 0, length(point.x - 0.015, point.y + 0.03));
        return mix({0.4, 0.008, 0.012}, {1.8, 0.6, 0.08}, heat * core) * (0.1 + 0.4 * heat + core) +
               all(1.5) * (1 - heat) * ramp(0.026, 0.014, length(point.x + 0.035, point.y - 0.04));
    });
    if (isPressed) {
        model.part(jewel, {centre}).ellipsoid({0, 0, 0.05}, {0.088, 0.088, 0.03});
        model.flare(shapes::halo(centre + Vec3{0, 0, 0.1}, 0.3, rgb(0xff7030), 0.45));
    } else {
        model.part(jewel, {centre}).ellipsoid({0, 0, 0.1}, {0.104, 0.104, 0.09});
    }
    return model;
}

void bakeButton(Sheet& sheet)
{
    addWallOrnate(sheet, "Button", button(false));
    addWallOrnate(sheet, "Button_Pressed", button(true));
}

const Recipe recipe("fitting-button", bakeButton);

} // namespace
} // namespace dm::bake
