// A torn crimson banner with a winged sword on it, hung from a spear.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/maths/Distance.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr double top = 1.9;
constexpr double halfWidth = 0.43;

/// The distance to the cloth's edge, which ends in two ragged tails.
double toHem(Vec3 point)
{
    const double foot = 0.72 - std::abs(point.x) * 0.8;
    return std::max({std::abs(point.x) - halfWidth, (foot - point.y) * 0.75, point.y - top});
}

/// 1 on the ridge of a fold, and -1 in the trough.
double foldAt(Vec3 point)
{
    const double drop = top - point.y;
    return std::sin(point.x * (24 - 3 * drop) + 1 + drop);
}

void embroider(Vec3 point, Surface& surface)
{
    static const std::vector<Vec2> sword{{0, 0.88},     {0.045, 0.98}, {0.045, 1.5}, {0.13, 1.5}, {0.15, 1.57},
                                         {0.025, 1.55}, {0.025, 1.66}, {0.05, 1.7},  {0, 1.75},   {-0.1, 1.3}};
    static const std::vector<Vec2> wing{{0.07, 1.4},  {0.18, 1.45}, {0.3, 1.66},  {0.31, 1.42},
                                        {0.24, 1.36}, {0.3, 1.33},  {0.27, 1.24}, {0.19, 1.23},
                                        {0.24, 1.17}, {0.15, 1.1},  {0.07, 1.18}};
    const Vec3 half{std::abs(point.x), point.y, 0};
    const double inset = -toHem(point);
    if (distance::toPolygon(half, sword) < 0)
        surface.colour = rgb(0xe4dcc8);
    else if (distance::toPolygon(half, wing) < 0 || (inset > 0.035 && inset < 0.07))
        surface.colour = rgb(0xdca438);
    // The torch shines from straight ahead and would leave the folds flat.
    surface.colour *= mix(0.42, 1, ramp(-1.1, 0.5, foldAt(point)));
    surface.colour *= mix(0.5, 1, ramp(0.3, 1.1, point.y + 0.5 * (clouds(point * 7) - 0.5)));
}

double toCloth(Vec3 point)
{
    const double drop = top - point.y;
    const double folds = foldAt(point) * (0.008 + 0.024 * drop);
    const double billow = 0.07 * std::cos(point.x * 3.4) * ramp(0, 0.7, drop);
    const double rags = 0.13 * ramp(0.95, 0.6, point.y) * square(noise({point.x * 26, 0, 0}));
    return std::max(std::abs(point.z - 0.14 - billow - folds) - 0.014, (toHem(point) + rags) * 0.5) * 0.6;
}

Model warBanner()
{
    constexpr Vec3 pole{0, top + 0.05, 0.14};
    Model model;
    model.part(cloth(rgb(0xa81818)).painted(embroider)).field({{-0.45, 0.3, 0.05}, {0.45, top, 0.3}}, toCloth);
    model.part(wood(rgb(0x80542c), {1, 0, 0})).capsule(pole - Vec3{0.6, 0, 0}, pole + Vec3{0.6, 0, 0}, 0.026);
    for (const double x : {-0.36, -0.12, 0.12, 0.36})
        model.part(cloth(rgb(0xa81818))).box(pole + Vec3{x, -0.02, 0}, {0.055, 0.058, 0.036}, 0.025);
    for (const double side : bothSides) {
        const auto at = [&](double x, double y = 0) { return pole + Vec3{side * x, y, 0}; };
        model.part(gold()).sphere(at(0.6), 0.04).capsule(at(0.66), at(0.77), 0.038, 0.005);
        model.part(blackIron())
            .ring(at(0.48), 0.035, 0.015, yaw(90))
            .capsule(at(0.48), {side * 0.48, top - 0.08, 0}, 0.018)
            .disc({side * 0.48, top - 0.08, 0}, 0.045, 0.02, 0.01);
        model.part(cloth(rgb(0xdca438)))
            .capsule(at(0.55), at(0.55, -0.42), 0.009)
            .sphere(at(0.55, -0.42), 0.024)
            .capsule(at(0.55, -0.45), at(0.55, -0.54), 0.014, 0.03);
    }
    return model;
}

const Recipe recipe("ornate-war-banner", [](Sheet& sheet) { addWallOrnate(sheet, "War_Banner", warBanner()); });

} // namespace
} // namespace dm::bake
