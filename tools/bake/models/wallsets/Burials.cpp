#include "tools/bake/models/wallsets/Burials.h"

#include "tools/bake/maths/Distance.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake::burials {
namespace {

using namespace materials;

constexpr double depth = 0.24;

/// As many places as fit across a niche at that spacing.
std::vector<double> across(double halfWidth, double spacing)
{
    const int count = std::max(1, stripe(2 * halfWidth, spacing));
    std::vector<double> places(static_cast<size_t>(count));
    for (size_t i = 0; i < places.size(); ++i)
        places[i] = halfWidth * ((2 * static_cast<double>(i) + 1) / count - 1);
    return places;
}

void addSkulls(Model& model, Vec3 middle, double halfWidth, int seed, double gaps)
{
    for (const double x : across(halfWidth, 0.19)) {
        if (chance(++seed, 40) >= gaps)
            model.place(cranium(seed), {middle + Vec3{x, 0, -0.085}});
    }
}

/// Thigh bones that lie end on, so that only their knuckles show.
void addKnuckles(Model& model, Vec3 middle, double halfWidth, int seed)
{
    for (const double x : across(halfWidth, 0.115)) {
        ++seed;
        const Vec3 centre = middle + Vec3{x, 0.036, -0.04 + 0.012 * jitter(seed, 1)};
        const Vec3 half = onCircle(90 + 28 * jitter(seed, 2), 0.023);
        model.part(oldBone(seed)).blend(0.008).sphere(centre + half, 0.033).sphere(centre - half, 0.033);
    }
}

void addShafts(Model& model, Vec3 middle, double halfWidth, int seed)
{
    const std::vector<double> places = across(halfWidth, 0.45);
    const double half = halfWidth / static_cast<double>(places.size()) - 0.04;
    for (const double x : places) {
        ++seed;
        const Vec3 centre = middle + Vec3{x, 0.04, -0.035};
        const Vec3 arm{half * (0.9 + 0.1 * jitter(seed, 3)), 0.016 * jitter(seed, 4), 0};
        Part& part = model.part(oldBone(seed)).capsule(centre - arm, centre + arm, 0.02).blend(0.016);
        for (const double side : bothSides)
            part.sphere(centre + arm * side + Vec3{0, 0.017, 0}, 0.025)
                .sphere(centre + arm * side - Vec3{0, 0.017, 0}, 0.025);
    }
}

void addCandle(Model& model, Vec3 foot)
{
    model.part(cloth(rgb(0x90c0b0))).capsule(foot, foot + Vec3{0, 0.1, 0}, 0.036, 0.026);
    model.part(light({0.5, 1.6, 0.9})).capsule(foot + Vec3{0, 0.16, 0}, foot + Vec3{0.006, 0.235, 0}, 0.025, 0.006);
}

void fillLit(Model& model, const Niche& niche)
{
    addCandle(model, niche.sill + Vec3{0, 0, -0.06});
    for (const double side : bothSides) {
        if (niche.halfWidth > 0.24)
            model.place(cranium(niche.seed + stripe(side, 1)),
                        {niche.sill + Vec3{side * 0.17, 0, -0.09}, yaw(-side * 16)});
    }
}

void fill(Model& model, const Niche& niche)
{
    const int kind = stripe(chance(niche.seed, 7), 0.25);
    if (kind == 0 && niche.height > 0.4) {
        addSkulls(model, niche.sill, niche.halfWidth, niche.seed, 0);
        addSkulls(model, niche.sill + Vec3{0, 0.185, -0.015}, niche.halfWidth - 0.095, niche.seed + 20, 0.1);
        return;
    }
    const int layers = stripe(niche.height - 0.24, 0.075);
    for (int layer = 0; layer < layers; ++layer) {
        const auto addLayer = kind == 1 || (kind == 2 && layer == 1) ? addShafts : addKnuckles;
        addLayer(model, niche.sill + Vec3{0, layer * 0.072, 0}, niche.halfWidth - layer % 2 * 0.03,
                 niche.seed + layer * 17);
    }
    addSkulls(model, niche.sill + Vec3{0, layers * 0.072, 0}, niche.halfWidth - 0.03, niche.seed, 0.1);
}

} // namespace

Material oldBone(int seed)
{
    const Colour colour = mix(rgb(0xc8d8d8), rgb(0x949884), square(chance(seed, 11)));
    return {.colour = colour,
            .stain = colour * Colour{0.66, 0.62, 0.52},
            .blotches = 12,
            .bump = 0.1,
            .shine = 0.1,
            .wear = 0.5};
}

Model cranium(int seed)
{
    Model model;
    const Rotation tilt = yaw(20 * jitter(seed, 12)) * roll(11 * jitter(seed, 13)) * pitch(-9);
    Part& head = model.part(oldBone(seed), {{0, 0.088, 0}, tilt, 0.98 + 0.06 * jitter(seed, 14)});
    head.ellipsoid({0, 0.03, 0}, {0.088, 0.082, 0.095}).blend(0.018);
    head.box({0, -0.02, 0.05}, {0.074, 0.022, 0.036}, 0.02).box({0, -0.06, 0.055}, {0.043, 0.032, 0.036}, 0.014);
    head.carve(hollow()).blend(0.004).capsule({0, -0.022, 0.095}, {0, -0.04, 0.09}, 0.007, 0.014);
    for (const double side : bothSides) {
        head.ellipsoid({side * 0.038, 0.006, 0.085}, {0.027, 0.026, 0.045});
        head.capsule({side * 0.014, -0.07, 0.092}, {side * 0.014, -0.1, 0.088}, 0.006);
    }
    return model;
}

void addNiche(Model& model, Part& wall, const Niche& niche)
{
    Material inside = cloth(rgb(0x2c3c3e));
    if (niche.isLit) {
        inside = inside.glowing([flame = niche.sill + Vec3{0, 0.18, 0}](Vec3 point, double) {
            return Colour{0.04, 0.3, 0.18} *
                   (0.04 + square(ramp(0.36, 0, length(point.x - flame.x, point.y - flame.y))));
        });
    }
    const Vec3 half{niche.halfWidth, niche.height, depth};
    const double shoulder = std::min(niche.halfWidth, niche.height * 0.5);
    const Bounds bounds{niche.sill - Vec3{half.x, 0, depth}, niche.sill + half};
    wall.carve().blend(0.015).field(bounds, [half, shoulder, sill = niche.sill](Vec3 point) {
        const Vec3 inner = point - sill;
        const double arch = distance::toBox({inner.x, inner.y, 0}, {half.x, half.y, 1}, shoulder);
        return std::max({arch + 0.014 * (noise(point * 14) - 0.5), -inner.y, std::abs(inner.z) - depth});
    });
    wall.paint(inside).box(niche.sill + Vec3{0, half.y / 2, -0.2}, {half.x + 0.03, half.y / 2 + 0.03, 0.13});
    (niche.isLit ? fillLit : fill)(model, niche);
}

} // namespace dm::bake::burials
