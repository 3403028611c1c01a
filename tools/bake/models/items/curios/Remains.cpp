// Ashes and old bones. There is no skull, which would pass for a fallen champion's.

#include "tools/bake/models/items/Outfitting.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;

/// A pale heap, sooty at its foot, with charcoal and embers in it.
Model ashHeap()
{
    const Material ash = cloth(rgb(0xd8d8e0)).painted([](Vec3 point, Surface& surface) {
        surface.colour *= mix(0.3, 1.1, ramp(0, 0.15, point.y)) * (0.55 + 0.9 * noise(point * 70));
    });
    Model model;
    Part& heap = model.part(ash).blend(0.025);
    addTurned(heap, mirrored({{0.008, 0.16}, {0.035, 0.14}, {0.08, 0.075}, {0.14, 0.005}}), 0.8);
    for (int drift = 0; drift < 9; ++drift) {
        const Vec3 foot = yaw(drift * 40).apply({0, 0.012, 0.115 + 0.02 * jitter(drift)}) * Vec3{1, 1, 0.8};
        heap.ellipsoid(foot, Vec3{0.04, 0.02, 0.035} * (1 + 0.3 * jitter(drift, 1)));
    }
    const Material charcoal = hide(rgb(0x403434));
    model.part(charcoal).box({0.095, 0.045, 0.075}, {0.05, 0.017, 0.017}, 0.005, yaw(-25) * roll(-18));
    model.part(charcoal).box({-0.085, 0.035, 0.085}, {0.022, 0.016, 0.016}, 0.004, yaw(30) * roll(25));
    Part& embers = model.part(glossy(rgb(0xff7020)));
    embers.sphere({0.035, 0.035, 0.092}, 0.017).sphere({-0.05, 0.028, 0.1}, 0.012);
    return model;
}

/// Two yellowed thigh bones, crossed, of which one is snapped.
Model oldBones()
{
    const Material aged{.colour = rgb(0xd8c088), .stain = rgb(0x907040), .blotches = 22, .bump = 0.25, .wear = 1.4};
    const auto addKnuckle = [](Part& part, Vec3 end, Vec3 toward) {
        const Vec3 sideways = along(toward - end).x * 0.021;
        part.blend(0.012).sphere(end + sideways, 0.03).sphere(end - sideways, 0.027);
    };
    Model model;
    constexpr Vec3 hip{-0.15, -0.11, 0.03};
    constexpr Vec3 knee{0.15, 0.12, 0.03};
    Part& whole = model.part(aged).capsule(hip, knee, 0.02);
    addKnuckle(whole, hip, knee);
    addKnuckle(whole, knee, hip);

    constexpr Vec3 head{-0.13, 0.12, -0.005};
    constexpr Vec3 snap{0.075, -0.06, -0.005};
    Part& broken = model.part(aged.tinted(all(0.8))).capsule(head, snap, 0.019);
    broken.capsule(snap + Vec3{0.005, 0.01, 0}, snap + Vec3{0.05, -0.02, 0}, 0.011, 0.004);
    addKnuckle(broken, head, snap);
    model.part(aged).capsule({0.125, -0.095, 0}, {0.155, -0.12, 0}, 0.008, 0.018);
    addKnuckle(model.part(aged), {0.165, -0.13, 0}, snap);
    return model;
}

void bakeRemains(Sheet& sheet)
{
    addItem(sheet, "Ashes", ashHeap(), {.inIcon = pitch(20), .onFloor = {}, .floorScale = 1.25});
    addItem(sheet, "Old_Bones", oldBones(), spread(1.1));
}

const Recipe recipe("item-remains", bakeRemains);

} // namespace
} // namespace dm::bake
