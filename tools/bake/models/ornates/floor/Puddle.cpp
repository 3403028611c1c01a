// Standing water that catches the torch, rippled by a drip from the ceiling.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

using namespace materials;

double toShore(Vec3 point)
{
    const double pool =
        smoothMin(length(point.x + 0.15, point.z) - 0.62, length(point.x - 0.5, point.z - 0.4) - 0.33, 0.2);
    const double splash =
        std::min(length(point.x + 0.75, point.z - 0.8) - 0.13, length(point.x - 0.8, point.z + 0.4) - 0.15);
    return std::min(pool, splash) + 0.3 * (noise({point.x * 3.5, 0, point.z * 3.5}) - 0.5);
}

void reflect(Vec3 point, Surface& surface)
{
    const double depth = -toShore(point);
    const double swell = noise({point.x * 3, 0, point.z * 13});
    const double torch =
        ramp(0.3, 0, std::abs(point.x + 0.05) + 0.2 * std::abs(point.z - 0.2)) * ramp(0.4, 0.65, swell);
    surface.colour = mix(rgb(0x18222e), rgb(0x48647c), ramp(-0.7, 0.9, point.z + swell - 0.5));
    surface.colour = mix(surface.colour, rgb(0xffe0a8), torch * 0.8);
    const double fromDrip = length(point.x + 0.2, point.z);
    const double ripple = ramp(0.04, 0.01, std::abs(repeated(fromDrip, 0.19))) * ramp(0.6, 0.1, fromDrip);
    const double glint = ramp(0.03, 0.01, std::abs(depth - 0.09)) * ramp(0.4, 0.6, noise(point * 4));
    surface.colour = mix(surface.colour, rgb(0xa8c4d8), 0.5 * std::max(ripple, glint));
    surface.colour = mix(rgb(0x3c3a3a), surface.colour, ramp(0.03, 0.07, depth));
}

Model puddle()
{
    Model model;
    model.part({.blotches = 0, .shine = 0, .wear = 0, .paint = reflect})
        .field({{-1.1, -0.01, -0.9}, {1.1, 0.01, 1.1}},
               [](Vec3 point) { return std::max(toShore(point) * 0.5, std::abs(point.y) - 0.005); });
    return model;
}

const Recipe recipe("floor-ornate-puddle", [](Sheet& sheet) { addFloorOrnate(sheet, "Puddle", puddle()); });

} // namespace
} // namespace dm::bake
