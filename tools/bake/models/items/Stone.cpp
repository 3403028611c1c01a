// A river cobble ringed with quartz, fit to throw or to weigh down a plate.

#include "tools/bake/kinds/Item.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

using namespace materials;

Model rock()
{
    const auto rings = [](Vec3 point, Surface& surface) {
        const double across = point.x * 0.9 + point.y * 0.35 - point.z * 0.4 + 0.016 * noise(point * 16);
        const double quartz =
            std::max(ramp(0.014, 0.009, std::abs(across + 0.005)), ramp(0.007, 0.003, std::abs(across - 0.04)));
        surface.colour *= mix(1, 0.5, ramp(0.68, 0.78, noise(point * 75)));
        surface.colour = mix(surface.colour, rgb(0xfff8e8), quartz);
    };
    const Material slate{.colour = rgb(0x8490a8),
                         .stain = rgb(0x6c7890),
                         .blotches = 16,
                         .bump = 0.12,
                         .shine = 0.3,
                         .gloss = 24,
                         .wear = 1.6,
                         .paint = rings};
    Model model;
    model.part(slate)
        .blend(0.03)
        .ellipsoid({}, {0.14, 0.085, 0.1}, roll(-14))
        .ellipsoid({-0.03, 0.005, 0}, {0.09, 0.09, 0.09})
        .blend(0.004)
        .carve(slate.tinted(all(1.5)))
        .sphere({-0.135, 0.095, 0.125}, 0.1)
        .sphere({0.17, 0.02, 0.105}, 0.085);
    return model;
}

const Recipe recipe("item-stone", [](Sheet& sheet) {
    addItem(sheet, "Stone", rock(), {.inIcon = pitch(20), .onFloor = {}, .floorScale = 1.25});
});

} // namespace
} // namespace dm::bake
