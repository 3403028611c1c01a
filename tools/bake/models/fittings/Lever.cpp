// An iron lever with a red grip, between two toothed wheels. It is up when off.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Ashlar.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr Vec3 pivot{0, 1.25, 0.08};

Model housing()
{
    Model model;
    block(model, {0, pivot.y, 0}, {0.25, 0.42, 0.05}, 0.03, 0, all(1.15));
    Part& plate = model.part(blackIron().tinted(all(0.8)), {pivot});
    plate.plate({0, 0, -0.03}, {{0, 0.39}, {0.17, 0.28}, {0.17, -0.28}, {0, -0.39}, {-0.17, -0.28}, {-0.17, 0.28}},
                0.03, 0.012);
    plate.carve(hollow()).box({}, {0.04, 0.28, 0.02}, 0.015).add(gold());
    for (const double side : bothSides) {
        shapes::rivets(plate, {side * 0.12, -0.24, 0}, {side * 0.12, 0.24, 0}, 2, 0.023);
        Part& wheel = model.part(gold().tinted(all(0.75)), {pivot + Vec3{side * 0.08, 0, 0}, yaw(90)});
        wheel.disc({}, 0.135, 0.024, 0.008);
        for (int tooth = 0; tooth < 12; ++tooth)
            wheel.box(onCircle(tooth * 30, 0.145), {0.018, 0.026, 0.024}, 0.006, roll(tooth * 30));
    }
    model.part(iron(), {pivot}).capsule({-0.13, 0, 0.04}, {0.13, 0, 0.04}, 0.04);
    return model;
}

Model lever(bool isOn)
{
    Model model = housing();
    const Frame arm{pivot + Vec3{0, 0, 0.04}, pitch(isOn ? 142 : 36)};
    model.part(steel(), arm).capsule({}, {0, 0.36, 0}, 0.034, 0.027);
    Part& grip = model.part(cloth(rgb(0xb82820)), arm);
    for (int turn = 0; turn < 4; ++turn)
        grip.ellipsoid({0, 0.36 + turn * 0.048, 0}, {0.047, 0.034, 0.047});
    model.part(gold(), arm).sphere({0, 0.57, 0}, 0.062).ring({0, 0.32, 0}, 0.038, 0.016, pitch(90));
    return model;
}

void bakeLever(Sheet& sheet)
{
    addWallOrnate(sheet, "Lever_Off", lever(false));
    addWallOrnate(sheet, "Lever_On", lever(true));
}

const Recipe recipe("fitting-lever", bakeLever);

} // namespace
} // namespace dm::bake
