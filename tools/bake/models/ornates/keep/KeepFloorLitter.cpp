// What breaks, grows on and litters the keep's floors.

#include "tools/bake/models/ornates/OrnateMotifs.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace motifs;

/// Flagstones split by a blow, and the chips that flew.
Model floorCrack()
{
    Model model;
    model.place(
        fissure({jagged({{-1.15, -0.75, 0.008}, {-0.45, -0.3, 0.11}, {0, 0, 0.2}, {0.5, 0.5, 0.1}, {1.05, 1.1, 0.008}},
                        0.24),
                 jagged({{0, 0, 0.07}, {0.3, -0.55, 0.07}, {0.2, -1.25, 0.005}}, 0.22),
                 jagged({{-0.1, 0, 0.11}, {-0.5, 0.55, 0.06}, {-0.65, 1.2, 0.005}}, 0.22),
                 jagged({{0.3, -0.5, 0.08}, {1.1, -0.3, 0.008}}, 0.22)},
                rgb(0x78746c), 0.03),
        {{}, pitch(-90)});
    for (int i = 0; i < 5; ++i) {
        const double size = 0.03 + 0.05 * chance(i, 2);
        model.part(cloth(rgb(0x848280)))
            .box(yaw(i * 137.5).z * (0.55 + 0.08 * i), {size * 1.4, size * 0.6, size}, 0.008, yaw(i * 70) * roll(18));
    }
    return model;
}

Model fern(double size)
{
    Model model;
    for (int i = 0; i < 6; ++i) {
        const Vec3 outward = yaw(i * 60 + 25).z * size;
        const Vec3 bend = outward * 0.3 + Vec3{0, size * (1 + 0.3 * jitter(i)), 0};
        const Vec3 tip = outward + Vec3{0, size * 0.55, 0};
        Part& frond = model.part(cloth(rgb(0x78b048))).curve({}, bend, tip, 0.01, 0.007);
        for (int leaf = 2; leaf < 8; ++leaf) {
            const double t = leaf / 8.0;
            const Vec3 across = along(tip - bend * 0.6).x * (size * 0.26 * (1.1 - t));
            const Vec3 at = mix(bend * t, mix(bend, tip, t), t);
            frond.capsule(at - across, at + across, 0.01);
        }
    }
    return model;
}

/// Cushions of moss, with two ferns and a few white flowers.
Model moss()
{
    const Material pile =
        Material{.colour = rgb(0x648434), .stain = rgb(0x345428), .blotches = 6, .bump = 0.7, .shine = 0}.painted(
            [](Vec3 point, Surface& surface) { surface.colour *= (0.5 + noise(point * 38)) * (0.55 + 9 * point.y); });
    Model model;
    model.part(pile).field({{-1.25, 0, -1.15}, {1.25, 0.12, 1.15}}, [](Vec3 point) {
        const Vec3 ground{point.x, 0, point.z};
        const double growth = 1.5 * clouds(ground * 2.8) - 0.3 - 0.55 * dot(ground, ground);
        return (point.y - std::min(growth * 0.4, 0.025 + 0.08 * noise(ground * 7) * saturate(growth * 3))) * 0.6;
    });
    model.place(fern(0.42), {{-0.35, 0.03, -0.2}}).place(fern(0.28), {{0.45, 0.03, 0.15}, yaw(20)});
    for (int i = 0; i < 7; ++i)
        model.part(cloth(rgb(0xf0ecd0))).sphere({0.55 * jitter(i, 7), 0.1, 0.25 + 0.35 * jitter(i, 8)}, 0.018);
    return model;
}

/// A trodden heap of bedding.
Model straw()
{
    const auto heightAt = [](Vec3 point) {
        return 0.17 * saturate(1 - square(point.x / 0.72) - square(point.z / 0.6));
    };
    Model model;
    model.part(wood(rgb(0x94702c), {1, 0, 0})).ellipsoid({0, -0.03, 0}, {0.66, 0.17, 0.54});
    for (int i = 0; i < 170; ++i) {
        const Vec3 middle = yaw(i * 137.5).z * Vec3{1.05, 0, 0.9} * std::pow((i + 1) / 170.0, 0.8);
        const Vec3 half = yaw(i * 137.5 + 55 * jitter(i, 1)).z * (0.11 + 0.1 * chance(i, 2));
        const auto resting = [&](Vec3 point, double lift) { return point + Vec3{0, heightAt(point) + lift, 0}; };
        const Colour colour = mix(rgb(0xb88c38), rgb(0xf8dc84), chance(i, 3));
        model.part({.colour = colour, .blotches = 0, .shine = 0, .wear = 0})
            .capsule(resting(middle - half, 0.015),
                     resting(middle + half, 0.015 + (i < 80 ? 0.1 : 0.02) * chance(i, 4)), 0.011);
    }
    return model;
}

const Recipe recipe("ornates-keep-floors", [](Sheet& sheet) {
    addFloorOrnate(sheet, "Floor_Crack", floorCrack());
    addFloorOrnate(sheet, "Moss", moss());
    addFloorOrnate(sheet, "Straw", straw());
});

} // namespace
} // namespace dm::bake
