#include "tools/bake/models/railway/RunningGear.h"

#include "game/view/table/RailLayout.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {

using namespace materials;

Model underframe()
{
    Model model;
    const Material beam = wood(rgb(0x58402c), {0, 0, 1});
    for (const double side : bothSides) {
        model.part(beam).box({side * 0.38, 0.39, 0}, {0.07, 0.06, 1.24}, 0.015);
        Part& bar = model.part(blackIron()).box({0, 0.39, side * 1.4}, {0.06, 0.045, 0.17}, 0.02);
        bar.add(iron()).ring({0, 0.39, side * 1.56}, 0.075, 0.03, pitch(90));
        bar.capsule({0, 0.32, side * 1.44}, {0, 0.5, side * 1.44}, 0.028);
    }
    return model;
}

Model wheel(const Material& material, double side, double z, double radius)
{
    Model model;
    const Frame hub{{side * (layout::halfGauge + 0.02), layout::railHeight + radius, z}, yaw(side * 90)};
    Part& tyre = model.part(steel().tinted(all(0.75)), hub).disc({}, radius, 0.055, 0.015);
    tyre.disc({0, 0, -0.06}, radius + 0.035, 0.016, 0.008).carve(material).disc({}, radius - 0.05, 0.2);
    Part& spokes = model.part(material, hub).disc({}, 0.07, 0.065, 0.015);
    for (int spoke = 0; spoke < 6; ++spoke)
        spokes.capsule({0, 0, 0.02}, onCircle(spoke * 60 + z * 40, radius - 0.04) + Vec3{0, 0, 0.02}, 0.024);
    spokes.add(gold()).sphere({0, 0, 0.06}, 0.04).add(blackIron()).capsule({}, {0, 0, -layout::halfGauge}, 0.04);
    return model;
}

} // namespace dm::bake
