// Ashes and old bones. There is no skull, which would pass for a fallen champion's.

#include "tools/bake/models/items/Outfitting.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;

/// Adds a charred stick that still smoulders at `buried`.
void addBrand(Model& model, Vec3 buried, Vec3 end, double radius)
{
    const double reach = length(end - buried);
    const auto smoulder = [=](Vec3 point, Surface& surface) {
        const double crack = ramp(0.008, 0.004, std::abs(repeated(point.y, 0.04))) * ramp(reach, reach * 0.6, point.y);
        surface.colour = mix(surface.colour, {1.8, 0.3, 0.02}, crack);
    };
    model.part(hide(rgb(0x383038)).painted(smoulder), {buried, along(end - buried)})
        .capsule({}, {0, reach, 0}, radius, radius * 0.75);
}

/// A drift of ash flecked with embers, with the ends of the firewood in it.
Model ashHeap()
{
    const Material ash = cloth(rgb(0xc8ccd8)).painted([](Vec3 point, Surface& surface) {
        surface.colour *= mix(0.3, 1.1, ramp(0, 0.12, point.y)) * mix(0.5, 1.1, ramp(0.25, 0.5, noise(point * 85)));
        const double heat = noise(point * 48) * ramp(0.075, 0.04, point.y) * ramp(0.11, 0.06, std::abs(point.x - 0.02));
        surface.colour = mix(surface.colour, rgb(0x403030), ramp(0.45, 0.6, heat));
        surface.colour = mix(surface.colour, {1.6, 0.25, 0.02}, ramp(0.62, 0.72, heat));
    });
    Model model;
    Part& heap = model.part(ash).blend(0.02);
    addTurned(heap, mirrored({{0.01, 0.145}, {0.05, 0.105}, {0.095, 0.045}, {0.15, 0.005}}), 0.8);
    for (int drift = 0; drift < 9; ++drift) {
        const Vec3 foot = yaw(drift * 40).apply({0, 0.012, 0.12 + 0.02 * jitter(drift)}) * Vec3{1, 1, 0.85};
        heap.ellipsoid(foot, Vec3{0.04, 0.02, 0.035} * (1 + 0.3 * jitter(drift, 1)));
    }
    addBrand(model, {0.02, 0.06, 0.03}, {0.145, 0.15, 0.02}, 0.024);
    addBrand(model, {0.05, 0.05, 0.04}, {0.165, 0.06, 0.07}, 0.018);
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
