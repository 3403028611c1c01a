// Curios out of the ground: amber, ore and a boulder.

#include "tools/bake/models/items/Outfitting.h"
#include "tools/bake/sculpt/Crag.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;

/// A drop of resin with a beetle in it.
Model amberDrop()
{
    const Material resin =
        Material{.colour = rgb(0x904008), .stain = rgb(0x803008), .shine = 1, .gloss = 120, .wear = 0}.glowing(
            [](Vec3 point, double) {
                const double heart = ramp(0.115, 0.01, length(point.x - 0.015, point.y + 0.03));
                return mix(rgb(0x882c04), rgb(0xf8b828), heart);
            });
    Model model;
    Part& drop = model.part(resin).blend(0.05).ellipsoid({0, -0.02, 0}, {0.088, 0.088, 0.05});
    drop.ellipsoid({0.02, 0.05, 0}, {0.045, 0.07, 0.032}, roll(20));
    const Rotation lean = roll(-25);
    const auto at = [&](double x, double y) { return lean.apply({x, y, 0}) + Vec3{0.008, -0.022, 0}; };
    drop.blend(0).paint(cloth(rgb(0x482008))).ellipsoid(at(0, -0.006), {0.018, 0.028, 0.5}, lean);
    drop.disc(at(0, 0.03), 0.011, 0.1);
    for (const double leg : {-38, 0, 38})
        drop.box(at(0, 0), {0.042, 0.0035, 0.1}, 0, lean * roll(leg));
    return model;
}

/// Adds a six-sided, pointed crystal that grows from the origin.
void addCrystal(Part& part, double radius, double height)
{
    part.field({{-radius * 1.2, 0, -radius * 1.2}, {radius * 1.2, height, radius * 1.2}}, [=](Vec3 point) {
        const double out = std::max(std::abs(point.x), std::abs(point.x) * 0.5 + std::abs(point.z) * 0.866);
        return std::max({out - radius, out * 0.83 + (point.y - height) * 0.55, -point.y});
    });
}

/// Dark rock, out of which golden crystals grow.
Model oreLump()
{
    const auto seams = [](Vec3 point, Surface& surface) {
        const double away = std::abs(point.y + 0.03 - point.x * 0.3 + 0.5 * std::abs(repeated(point.x, 0.12)));
        surface.colour = mix(surface.colour, rgb(0xffd050), ramp(0.011, 0.006, away));
    };
    const Material rock{
        .colour = rgb(0x687090), .stain = rgb(0x485068), .blotches = 18, .bump = 0.3, .wear = 2.4, .paint = seams};
    Model model;
    addCrag(model.part(rock), {0.2, 0.13, 0.14}, 0.66, 7);
    addCrag(model.part(rock, {{-0.07, -0.035, 0.03}}), {0.12, 0.09, 0.11}, 0.66, 3);
    // Each crystal's lean, radius and height.
    for (const Vec3 crystal :
         {Vec3{8, 0.042, 0.23}, Vec3{-32, 0.033, 0.19}, Vec3{50, 0.032, 0.18}, Vec3{-66, 0.022, 0.14}}) {
        const auto facets = [=](Vec3 point, Surface& surface) {
            surface.colour = mix(rgb(0xf8c038), rgb(0xb86c18), ramp(-0.003, 0.003, point.x));
            surface.colour =
                mix(surface.colour, surface.colour * 1.35, ramp(-0.004, 0.004, point.y - crystal.z + crystal.y * 1.5));
        };
        const Material pyrite{.blotches = 0, .shine = 0.2, .gloss = 40, .paint = facets};
        const Frame root{{crystal.x * 0.0005, 0, 0.05}, roll(crystal.x) * pitch(18)};
        addCrystal(model.part(pyrite, root), crystal.y, crystal.z);
    }
    return model;
}

/// Broad, split and hung with moss, so that nobody takes it for the stone that is thrown.
Model mossyBoulder()
{
    const auto grain = [](Vec3 point, Surface& surface) {
        const double fromCrack = std::abs(point.x + 0.09 + point.y * 0.3 - 0.7 * std::abs(repeated(point.y, 0.15)));
        surface.colour *= (0.75 + 0.5 * noise(point * Vec3{14, 44, 14})) * mix(0.15, 1, ramp(0.004, 0.014, fromCrack));
        surface.colour *= mix(0.55, 1.25, ramp(-0.15, 0.1, point.y));
    };
    const auto weather = [](Vec3 point, Surface& surface) {
        const double moss = point.y - point.x * 0.25 + 0.13 * noise(point * Vec3{22, 6, 22}) - 0.215;
        surface.colour *= mix(1, 0.35, ramp(-0.035, -0.01, moss));
        const Colour green = mix(rgb(0x385c28), rgb(0x689040), ramp(0, 0.16, moss + 0.12 * (noise(point * 40) - 0.5)));
        surface.colour = mix(surface.colour, green, ramp(-0.004, 0.004, moss));
    };
    const Material rock{.colour = rgb(0x908c88), .stain = rgb(0x686870), .bump = 0.25, .wear = 2.2, .paint = grain};
    Model model;
    addCrag(model.part(rock.painted(weather), {{-0.04, 0, 0}}), {0.28, 0.34, 0.24}, 0.7, 2)
        .carve()
        .box({0, -0.28, 0}, {0.4, 0.13, 0.4});
    addCrag(model.part(rock, {{0.16, -0.04, 0.06}, roll(12)}), {0.14, 0.2, 0.17}, 0.68, 5)
        .carve()
        .box({0, -0.21, 0}, {0.3, 0.1, 0.3}, 0, roll(-12));
    addCrag(model.part(rock, {{-0.17, -0.115, 0.19}}), {0.085, 0.06, 0.07}, 0.66, 9);
    addCrag(model.part(rock, {{0.03, -0.13, 0.23}}), {0.055, 0.04, 0.05}, 0.66, 4);
    return model;
}

void bakeMinerals(Sheet& sheet)
{
    addItem(sheet, "Amber", amberDrop(), {.inIcon = {}, .onFloor = pitch(-56) * roll(35), .floorScale = 1.1});
    addItem(sheet, "Ore", oreLump(), {.inIcon = pitch(8), .onFloor = pitch(-24), .floorScale = 1.2});
    addItem(sheet, "Boulder", mossyBoulder(), {.inIcon = pitch(16), .onFloor = {}, .floorScale = 1});
}

const Recipe recipe("item-minerals", bakeMinerals);

} // namespace
} // namespace dm::bake
