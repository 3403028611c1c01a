// What breaks, grows on and litters the keep's floors.

#include "tools/bake/models/ornates/OrnateMotifs.h"
#include "tools/bake/models/ornates/Stains.h"
#include "tools/bake/sculpt/Crag.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace motifs;
using namespace stains;

/// 1 in the middle of the tile, and 0 beyond a ragged edge about `radius` out.
double patch(Vec3 point, double radius)
{
    return ramp(radius, radius * 0.35, length(point.x, point.z) + 0.7 * (clouds({point.x * 3, 0, point.z * 3}) - 0.5));
}

/// A wedge of flagstone that points at the blow, and has been heaved up by it.
void addSlab(Model& model, int index)
{
    const double reach = 0.36 + 0.2 * chance(index, 1);
    const Colour tone = mix(rgb(0x8c847c), rgb(0x787c88), chance(index, 2));
    const auto edges = [](Vec3 point, Surface& surface) {
        surface.colour *= mix(0.45, 1, ramp(0.015, 0.03, point.z)) * (0.7 + 0.6 * noise(point * 26));
    };
    const Rotation heading = yaw(index * 51.4 + 12 + 8 * jitter(index));
    const Frame frame{heading.z * -0.27 + Vec3{0, 0.025, 0},
                      heading * pitch(-90 + 3 + 11 * jitter(index, 3)) * yaw(10 * jitter(index, 4))};
    model.part({.colour = tone, .stain = tone * 0.6, .bump = 0.35, .wear = 1.8, .paint = edges}, frame)
        .plate({}, {{-0.06, 0}, {0.07, 0.04}, {0.12, 0.2}, {0.24, reach * 0.85}, {0.03, reach}, {-0.22, reach * 0.8}},
               0.035, 0.006);
}

/// Flagstones shattered by a blow, the splits that run from them, and the chips that flew.
Model floorCrack()
{
    std::vector<Stroke> splits;
    for (const double angle : {28.0, 72.0, 118.0, 170.0, 222.0, 262.0, 318.0}) {
        const Vec3 fork = onCircle(angle + 6, 0.88) + Vec3{0, 0, 0.035};
        splits.push_back(
            jagged({{0, 0, 0.3}, onCircle(angle, 0.55) + Vec3{0, 0, 0.1}, fork, onCircle(angle - 5, 1.4)}, 0.16));
        splits.push_back(jagged({fork * Vec3{1, 1, 0.7}, onCircle(angle + 24, 1.2)}, 0.14));
    }
    Model model;
    model.place(fissure(splits, rgb(0x908880), 0.035), {{}, pitch(-90)});
    for (int i = 0; i < 7; ++i)
        addSlab(model, i);
    for (int i = 0; i < 14; ++i) {
        const double size = 0.025 + 0.04 * square(chance(i, 2));
        addChip(model, yaw(i * 137.5).z * (0.7 + 0.035 * i) + Vec3{0, size * 0.4, 0}, size, rgb(0x989088), i);
    }
    return model;
}

/// Arching fronds with a saw edge.
Model fern(double size)
{
    Model model;
    for (int i = 0; i < 6; ++i) {
        const double lean = (i - 2.5) * 0.36;
        const Vec3 tip = Vec3{lean * 1.15, 0.95 - 0.75 * std::abs(lean), 0.4 * jitter(i, 1)} * size;
        const Vec3 bend = tip * Vec3{0.3, 0, 0.3} + Vec3{0, size * (0.9 - 0.2 * std::abs(lean)), 0};
        const auto at = [&](double t) { return mix(bend * t, mix(bend, tip, t), t); };
        const Colour green = mix(rgb(0x588c3c), rgb(0x90b858), chance(i, 2));
        Part& frond =
            model.part({.colour = green, .blotches = 0, .shine = 0, .wear = 0}).curve({}, bend, tip, 0.008, 0.006);
        for (int leaf = 2; leaf < 9; ++leaf) {
            const double t = leaf / 9.0;
            const Vec3 across = along(at(t + 0.05) - at(t)).x * (size * 0.17 * (1.15 - t));
            for (const double side : bothSides)
                frond.capsule(at(t), at(t + 0.06) + across * side, 0.014, 0.005);
        }
    }
    return model;
}

/// Above 0 where moss grows: in islands, and in threads that creep out between them.
double growthAt(Vec3 point)
{
    const Vec3 ground{point.x, 0, point.z * 0.8};
    const double islands = clouds(ground * 3.1 + all(5), 4) - 0.36 - 0.2 * dot(ground, ground);
    return islands + 0.12 * (noise(ground * 22) - 0.5) - 0.5 * ramp(1.05, 1.35, length(point.x, point.z));
}

/// A velvet of moss, with a few plump cushions, two ferns and some toadstools.
Model moss()
{
    const auto velvet = [](Vec3 point, Surface& surface) {
        const double lush = saturate(growthAt(point) * 3.5 + point.y * 5);
        surface.colour = mix(rgb(0x2c4024), mix(rgb(0x54803c), rgb(0x88a048), noise(point * 5)), lush) *
                         (0.45 + 1.1 * noise(point * Vec3{48, 48, 20}));
    };
    const Material pile{.blotches = 14, .bump = 0.5, .shine = 0, .wear = 0.4, .paint = velvet};
    Model model;
    model.part(pile).field({{-1.35, 0, -1.35}, {1.35, 0.02, 1.35}}, [](Vec3 point) {
        return point.y > 0.04 ? point.y - 0.012 : std::max(point.y - 0.012, -growthAt(point) * 0.2);
    });
    for (int i = 0; i < 26; ++i) {
        const Vec3 at = yaw(i * 137.5).z * (0.2 * std::sqrt(i));
        const double size = 0.06 + 0.09 * chance(i, 5);
        if (growthAt(at) > 0.06)
            model.part(pile).ellipsoid(at, {size, size * 0.55, size});
    }
    model.place(fern(0.5), {{-0.42, 0, -0.25}}).place(fern(0.3), {{0.55, 0, 0.1}, yaw(160)});
    for (int i = 0; i < 4; ++i) {
        const Vec3 cap{0.1 * i - 0.12, 0.08 + 0.07 * chance(i, 7), 0.5 + 0.15 * jitter(i, 8)};
        model.part(cloth(rgb(0xd0c8a8)))
            .capsule(cap * Vec3{1, 0, 1}, cap, 0.009)
            .add(cloth(rgb(0xc08850)))
            .ellipsoid(cap, {0.038, 0.018, 0.038});
    }
    return model;
}

/// Adds a handful of stalks that fell together, and so lie nearly the same way.
void addWisp(Model& model, Vec3 middle, int count, int seed)
{
    const double heading = 90 + 62 * jitter(seed, 1);
    const double spread = 0.04 + 0.008 * count;
    for (int i = 0; i < count; ++i) {
        const Vec3 at = middle + Vec3{jitter(seed, i, 2) * spread, 0.008, jitter(seed, i, 3) * spread * 1.4};
        const Vec3 half = yaw(heading + 24 * jitter(seed, i, 4)).z * (0.07 + 0.12 * chance(seed, i, 5));
        const Vec3 lift{0, 0.005 * count * square(chance(seed, i, 6)), 0};
        const Colour colour = mix(rgb(0x787048), rgb(0xd4cc90), square(chance(seed, i, 7)) * 0.7 + 0.3 * chance(seed));
        model.part({.colour = colour, .blotches = 0, .shine = 0, .wear = 0})
            .capsule(at - half + lift * chance(i), at + half + lift * chance(i, seed), 0.0065);
    }
}

/// Old bedding, kicked about: three matted drifts, and wisps strewn between them.
Model straw()
{
    const Material matted{.blotches = 0, .shine = 0, .wear = 0, .paint = [](Vec3 point, Surface& surface) {
                              surface.colour = mix(rgb(0x484028), rgb(0xa89c60),
                                                   noise({point.x * 9, 0, point.z * 40 + point.x * 14}));
                          }};
    Model model;
    int seed = 0;
    for (const Vec3 drift : {Vec3{-0.55, 0.05, -0.35}, Vec3{0.6, 0.03, 0.3}, Vec3{-0.25, 0.02, 0.65}}) {
        const double radius = 0.14 + drift.y * 5;
        model.part(matted).ellipsoid({drift.x, 0, drift.z}, {radius, drift.y, radius});
        for (int i = 0; i < 6; ++i) {
            const double out = std::sqrt(i / 5.0);
            addWisp(model, drift * Vec3{1, 1 - out * 0.8, 1} + yaw(i * 137.5).z * (radius * out), 13, ++seed);
        }
    }
    for (int i = 0; i < 28; ++i)
        addWisp(model, yaw(i * 137.5).z * (0.2 * std::sqrt(i + 1) * (0.9 + 0.2 * jitter(i, 9))), 1 + i % 3, ++seed);
    return model;
}

const Recipe recipe("ornates-keep-floors", [](Sheet& sheet) {
    addStainedFloor(sheet, "Floor_Crack", floorCrack(), [](Vec3 point) { return 0.35 * patch(point, 1.2); });
    addStainedFloor(sheet, "Moss", moss(), [](Vec3 point) { return 0.36 * ramp(-0.14, 0, growthAt(point)); });
    addStainedFloor(sheet, "Straw", straw(), [](Vec3 point) { return 0.22 * patch(point, 1.25); });
});

} // namespace
} // namespace dm::bake
