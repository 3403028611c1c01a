// A sharp-edged lump of granite, fit to throw or to weigh down a plate.

#include "tools/bake/kinds/Item.h"
#include "tools/bake/sculpt/Crag.h"

namespace dm::bake {
namespace {

Model rock()
{
    const auto grain = [](Vec3 point, Surface& surface) {
        const double fromCrack = std::abs(point.x - 0.03 - point.y * 0.4 + 0.6 * std::abs(repeated(point.y, 0.06)));
        surface.colour *=
            mix(0.55, 1.15, ramp(-0.08, 0.05, point.y)) * mix(1, 0.6, ramp(0.68, 0.78, noise(point * 90)));
        surface.colour *= mix(1, 0.25, ramp(0.007, 0.002, fromCrack) * ramp(-0.03, 0.02, point.y));
    };
    const Material granite{
        .colour = rgb(0xa8a8ac), .stain = rgb(0x888484), .blotches = 16, .bump = 0.12, .wear = 2.4, .paint = grain};
    Model model;
    addCrag(model.part(granite, {{}, roll(-12)}), {0.21, 0.15, 0.16}, 0.55, 11)
        .carve()
        .box({0, -0.16, 0}, {0.3, 0.1, 0.3}, 0, roll(12));
    return model;
}

const Recipe recipe("item-stone", [](Sheet& sheet) {
    addItem(sheet, "Stone", rock(), {.inIcon = pitch(24), .onFloor = {}, .floorScale = 1.25});
});

} // namespace
} // namespace dm::bake
