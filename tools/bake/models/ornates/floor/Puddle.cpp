// Standing water that catches the torch, rippled by a drip from the ceiling.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

using namespace materials;

double toShore(Vec3 point)
{
    const double pool =
        smoothMin(length(point.x + 0.3, point.z + 0.15) - 0.95, length(point.x - 0.68, point.z - 0.5) - 0.6, 0.15);
    const double splash =
        std::min({length(point.x + 0.95, point.z - 1.08) - 0.23, length(point.x - 1.08, point.z + 0.7) - 0.26,
                  length(point.x + 0.25, point.z - 1.25) - 0.14});
    return std::min(pool, splash) + 0.36 * (noise({point.x * 2.2, 0, point.z * 3.2}) - 0.5);
}

/// The light that the water throws back: the torch in broken bars, the drip's rings and the near shore.
Colour glints(Vec3 point, double /*phase*/)
{
    const double depth = -toShore(point);
    if (depth < 0.1)
        return {};
    const double bar = 0.04 + 0.26 * noise({0, 0, point.z * 5}) * ramp(-0.9, 0.5, point.z);
    const double sway = 0.16 * noise({3, 0, point.z * 6});
    if (std::abs(point.x - 0.45 + sway) < bar && noise({point.x * 3, 5, point.z * 11}) > 0.5)
        return {0.75, 0.72, 0.55};
    const double fromDrip = length(point.x + 0.48, (point.z + 0.1) * 0.9);
    if (fromDrip < 0.62 && std::abs(repeated(fromDrip, 0.27)) < 0.036)
        return Colour{0.3, 0.6, 0.85} * (1.15 - fromDrip * 1.2);
    if (depth < 0.17 && toShore(point + Vec3{0, 0, 0.05}) > 0.015 - depth && noise(point * 3) > 0.35)
        return {0.1, 0.26, 0.45};
    return {};
}

/// Deep blue under the far shore and pale toward the viewer, in a rim of soaked floor.
void reflect(Vec3 point, Surface& surface)
{
    const double swell = noise({point.x * 1.6, 0, point.z * 7});
    const Colour water = mix(rgb(0x2c6cc0), rgb(0x78ccff), ramp(-1, 0.9, point.z + 1.2 * (swell - 0.5)));
    const double farShore = ramp(-0.22, -0.08, toShore(point - Vec3{0, 0, 0.12}));
    surface.colour = mix(rgb(0x20283c), water * mix(1.25, 0.5, farShore), ramp(0.05, 0.08, -toShore(point)));
}

Model puddle()
{
    Model model;
    model.part({.blotches = 0, .shine = 0, .wear = 0, .paint = reflect, .glow = glints})
        .field({{-1.45, -0.01, -1.3}, {1.5, 0.01, 1.55}},
               [](Vec3 point) { return std::max(toShore(point) * 0.5, std::abs(point.y) - 0.005); });
    return model;
}

const Recipe recipe("floor-ornate-puddle", [](Sheet& sheet) { addFloorOrnate(sheet, "Puddle", puddle()); });

} // namespace
} // namespace dm::bake
