// A brass lantern: full, burning and empty.

#include "tools/bake/models/items/Lapidary.h"

namespace dm::bake {
namespace {

using namespace lapidary;
using namespace materials;
using namespace outfitting;

Model lantern(const Material& metal, const Material& glass)
{
    Model model;
    addTurned(model.part(glass), mirrored({{0.085, 0.1}, {0.112, 0.03}, {0.112, -0.04}, {0.085, -0.12}}));
    Part& cage = model.part(metal).ring({0, 0.225, 0}, 0.048, 0.013);
    addTurned(cage, mirrored({{0.036, 0.19}, {0.046, 0.16}, {0.135, 0.11}, {0.135, 0.09}}));
    addTurned(cage, mirrored({{0.115, -0.11}, {0.115, -0.135}, {0.095, -0.145}, {0.135, -0.19}}));
    for (const double side : bothSides)
        cage.curve({side * 0.09, 0.1, 0.04}, {side * 0.135, 0, 0.07}, {side * 0.09, -0.12, 0.04}, 0.013, 0.013);
    return model;
}

/// Glass with a wick behind it.
Material panes(Colour upper, Colour lower)
{
    const auto paint = [=](Vec3 point, Surface& surface) {
        surface.colour = mix(lower, upper, ramp(-0.045, -0.03, point.y));
        if (std::abs(point.x) < 0.012 && point.y < 0.01)
            surface.colour = point.y > -0.02 ? rgb(0x181010) : rgb(0xe0d0b0);
        if (std::abs(point.x + 0.052) < 0.01 && std::abs(point.y - 0.02) < 0.04)
            surface.colour = upper + all(0.6);
    };
    return {.blotches = 0, .shine = 0.4, .gloss = 60, .wear = 0, .paint = paint};
}

Material flameBehindGlass()
{
    return hollow().glowing([](Vec3 point, double) {
        const double fromFlame = length(point.x * mix(1.5, 3, ramp(-0.05, 0.08, point.y)), point.y + 0.015);
        const Colour glare = mix(rgb(0xffc840), rgb(0xe87018), ramp(0.08, 0.2, fromFlame));
        return mix(rgb(0xfffff0) * 1.5, glare, ramp(0.06, 0.08, fromFlame));
    });
}

void bakeLanterns(Sheet& sheet)
{
    const ItemPose upright = standing(0.95);
    addItem(sheet, "Lantern", lantern(polishedGold(), panes(rgb(0x78b0d0), rgb(0xf09820))), upright);
    sheet.add("Lantern/lit", icon(lantern(polishedGold(), flameBehindGlass()), 32));
    addItem(sheet, "Empty_Lantern", lantern(bronze().tinted(all(1.3)), panes(rgb(0x38404c), rgb(0x485868))), upright);
}

const Recipe recipe("item-lanterns", bakeLanterns);

} // namespace
} // namespace dm::bake
