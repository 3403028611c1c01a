// A lump of rock with a vein of quartz, fit to throw or to weigh down a plate.

#include "tools/bake/kinds/Item.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

using namespace materials;

Model rock()
{
    const auto vein = [](Vec3 point, Surface& surface) {
        const double away = std::abs(point.x * 0.8 + point.y * 0.6 + 0.07 * (clouds(point * 14) - 0.5) - 0.015);
        surface.colour =
            mix(surface.colour * (0.7 + 0.6 * noise(point * 60)), rgb(0xd8d4c8), 0.7 * ramp(0.009, 0.003, away));
    };
    const Material granite{
        .colour = rgb(0x989aa4), .stain = rgb(0x74747c), .blotches = 16, .bump = 0.25, .wear = 1.6, .paint = vein};
    Model model;
    model.part(granite).field({{-0.16, -0.11, -0.13}, {0.16, 0.11, 0.13}}, [](Vec3 point) {
        // An egg, with flakes struck off it all round.
        constexpr Vec3 radii{0.16, 0.11, 0.13};
        double distance = (length(point / radii) - 1) * radii.y;
        for (int flake = 0; flake < 26; ++flake) {
            const Vec3 outward = unit({jitter(flake, 1), jitter(flake, 2), jitter(flake, 3)});
            distance = smoothMax(distance,
                                 dot(point, outward) - length(outward * radii) * (0.74 + 0.14 * chance(flake)), 0.006);
        }
        return distance;
    });
    return model;
}

const Recipe recipe("item-stone", [](Sheet& sheet) {
    addItem(sheet, "Stone", rock(), {.inIcon = pitch(20), .onFloor = {}, .floorScale = 1.25});
});

} // namespace
} // namespace dm::bake
