// A barred hatch, with a fire burning somewhere behind it.

#include "tools/bake/kinds/DoorLeaf.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

Colour firelight(Vec3 point, double phase)
{
    const Vec3 drift = onCircle(phase * 360, 0.7);
    const double heat = ramp(0.2, -0.16, point.y + 0.5 * square(point.x * 2) + 0.14 * (noise(point * 9 + drift) - 0.5));
    return mix({0.3, 0.025, 0.005}, {2, 0.95, 0.12}, square(heat));
}

Model peephole()
{
    Model model;
    model.animate(8, 4);
    Part& frame = model.part(blackIron().tinted(all(1.3))).box({}, {0.29, 0.22, 0.045}, 0.02);
    frame.box({0, -0.2, 0.02}, {0.32, 0.028, 0.06}, 0.014).box({0, 0.2, 0.02}, {0.31, 0.026, 0.045}, 0.014);
    frame.carve().box({0, 0, 0.05}, {0.215, 0.15, 0.06}, 0.01).add(steel());
    for (const double side : bothSides)
        shapes::rivets(frame, {side * 0.254, -0.12, 0.04}, {side * 0.254, 0.12, 0.04}, 3, 0.019);
    model.part(hollow().glowing(firelight)).box({}, {0.215, 0.15, 0.006});
    // No bar stands on the middle, where the door may part.
    for (const double x : {-0.147, -0.049, 0.049, 0.147})
        model.part(cloth(rgb(0x2c2424))).capsule({x, -0.16, 0.03}, {x, 0.16, 0.03}, 0.02);
    return model;
}

const Recipe recipe("door-ornate-peephole", [](Sheet& sheet) { addDoorOrnate(sheet, "Peephole", peephole()); });

} // namespace
} // namespace dm::bake
