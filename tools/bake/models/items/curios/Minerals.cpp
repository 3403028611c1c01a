// Curios out of the ground: amber, ore and a boulder.

#include "tools/bake/models/items/Outfitting.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;

/// Adds an egg with flakes struck off it all round, the deepest down to `core` times its size.
Part& addCrag(Part& part, Vec3 radii, double core, int seed)
{
    std::vector<std::pair<Vec3, double>> flakes;
    for (int flake = 0; flake < 36; ++flake) {
        const Vec3 outward = unit({jitter(flake, 1, seed), jitter(flake, 2, seed), jitter(flake, 3, seed)});
        flakes.emplace_back(outward, length(outward * radii) * (core + 0.12 * chance(flake, 4, seed)));
    }
    return part.field({-radii, radii}, [=](Vec3 point) {
        double away = (length(point / radii) - 1) * std::min({radii.x, radii.y, radii.z});
        for (const auto& [outward, offset] : flakes)
            away = smoothMax(away, dot(point, outward) - offset, 0.006);
        return away;
    });
}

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

/// Slaty rock with a vein of bright metal, which breaks out in cubes.
Model oreLump()
{
    const auto vein = [](Vec3 point, Surface& surface) {
        const double away = std::abs(point.x * 0.7 + point.y * 0.7 - 0.06 * noise(point * 24) + 0.06);
        surface.colour = mix(surface.colour, rgb(0xffc840), ramp(0.013, 0.007, away));
    };
    const Material rock{
        .colour = rgb(0x707c9c), .stain = rgb(0x505870), .blotches = 18, .bump = 0.2, .wear = 2, .paint = vein};
    Model model;
    addCrag(model.part(rock), {0.21, 0.14, 0.14}, 0.6, 7);
    const std::vector<std::pair<Vec3, double>> crystals{{{-0.02, 0.085, 0.045}, 0.04},
                                                        {{0.06, 0.075, 0.03}, 0.03},
                                                        {{0.055, 0.01, 0.085}, 0.027},
                                                        {{-0.095, 0.045, 0.05}, 0.022}};
    double turn = 12;
    for (const auto& [centre, half] : crystals) {
        model.part(polishedGold()).box(centre, all(half), 0.003, roll(turn) * pitch(28) * yaw(35));
        turn -= 23;
    }
    return model;
}

/// Round, cracked and capped with moss, so that nobody takes it for the stone that is thrown.
Model mossyBoulder()
{
    const auto weather = [](Vec3 point, Surface& surface) {
        const double fromCrack = std::abs(point.x - 0.05 + point.y * 0.35 + std::abs(repeated(point.y, 0.16)) - 0.04);
        surface.colour *= (0.75 + 0.5 * noise(point * 40)) * mix(0.15, 1, ramp(0.004, 0.014, fromCrack));
        const double moss = ramp(0.19, 0.205, point.y - point.x * 0.45 + 0.14 * noise(point * 17));
        surface.colour = mix(surface.colour, mix(rgb(0x486828), rgb(0x88a840), noise(point * 36)), moss);
    };
    const Material rock{.colour = rgb(0xa49c90), .stain = rgb(0x80786c), .bump = 0.3, .wear = 1.6, .paint = weather};
    Model model;
    addCrag(model.part(rock), {0.27, 0.26, 0.24}, 0.8, 2);
    return model;
}

void bakeMinerals(Sheet& sheet)
{
    addItem(sheet, "Amber", amberDrop(), {.inIcon = {}, .onFloor = pitch(-56) * roll(35), .floorScale = 1.1});
    addItem(sheet, "Ore", oreLump(), {.inIcon = pitch(8), .onFloor = pitch(-24), .floorScale = 1.2});
    addItem(sheet, "Boulder", mossyBoulder(), {.inIcon = pitch(10), .onFloor = pitch(-14), .floorScale = 0.95});
}

const Recipe recipe("item-minerals", bakeMinerals);

} // namespace
} // namespace dm::bake
