// Signs of what lives in the caves.

#include "tools/bake/kinds/DoorLeaf.h"
#include "tools/bake/models/ornates/OrnateMotifs.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace motifs;

/// A root that wanders down from `from` and tapers to nothing. Returns its joints.
std::vector<Vec3> addRoot(Model& model, Vec3 from, double heading, double reach, double radius)
{
    const int steps = 3 + stripe(reach, 0.16);
    const int seed = stripe(from.x + from.y * 5, 0.01);
    Part& root = model.part(wood(mix(rgb(0xa87848), rgb(0xe0c494), chance(seed))));
    std::vector<Vec3> joints{from};
    for (int i = 0; i < steps; ++i) {
        const auto girth = [&](int joint) {
            return mix(radius, 0.007, std::pow(static_cast<double>(joint) / steps, 0.75));
        };
        const Vec3 at = joints.back();
        const double swerve = 32 * std::sin(i * 1.15 + seed);
        joints.push_back(at + onCircle(180 - heading - swerve, reach / steps) + Vec3{0, 0, 0.015 * jitter(seed, i)});
        root.capsule(at, joints.back(), girth(i), girth(i + 1));
        heading *= 0.72;
    }
    return joints;
}

/// A tree's roots, which have broken in at the ceiling.
Model hangingRoots()
{
    constexpr std::array reaches{0.95, 1.5, 1.05, 1.9, 1.3, 1.0};
    Model model;
    Part& sod = model.part({.colour = rgb(0x587434), .stain = rgb(0x382818), .blotches = 12, .bump = 0.8, .shine = 0})
                    .blend(0.04);
    int i = 0;
    for (const double reach : reaches) {
        const double across = i - 2.5;
        const Vec3 from{across * 0.17, 2.14, 0.08 + 0.24 * chance(i, 9)};
        sod.ellipsoid({across * 0.22, 2.19, 0.1}, {0.2, 0.07 + 0.06 * chance(i), 0.26});
        const std::vector<Vec3> joints = addRoot(model, from, across * 19, reach, 0.025 + 0.028 * reach);
        for (size_t joint = 2; joint + 2 < joints.size(); joint += 3)
            addRoot(model, joints[joint], (joint % 2 == 0) == (i % 2 == 0) ? 65 : -65, 0.3 + reach * 0.16, 0.02);
        ++i;
    }
    return model;
}

void addShelf(Model& model, Vec3 at, double radius)
{
    const int seed = stripe(at.y, 0.01);
    const auto outAt = [=](Vec3 point) {
        const double angle = std::atan2(point.x, point.z);
        return length(point.x, point.z * 1.1) / (radius * (0.94 + 0.06 * std::sin(angle * 7 + seed)));
    };
    const auto shine = [=](Vec3 point, double) {
        const double out = outAt(point);
        if (out > 0.92)
            return Colour{0.95, 0.36, 1.25};
        if (point.y < 0)
            return Colour{0.55, 0.1, 0.75} * (0.55 + 0.45 * std::sin(std::atan2(point.x, point.z) * 26)) * out;
        return Colour{0.46, 0.06, 0.68} * (out * (fraction(out * 4) > 0.5 ? 1 : 0.4));
    };
    model.part(cloth(rgb(0x481868)).glowing(shine), {at, roll(9 * jitter(seed)) * pitch(at.y > 1.35 ? 24 : 14)})
        .field({{-radius, -radius * 0.3, -radius * 0.4}, {radius, radius * 0.45, radius}}, [=](Vec3 point) {
            const double out = outAt(point);
            const double top = 0.012 + radius * 0.33 * (1 - out * out);
            const double bottom = -0.012 - radius * 0.2 * (1 - out);
            return std::max({(out - 1) * radius, point.y - top, bottom - point.y, -point.z - radius * 0.4}) * 0.7;
        });
}

/// Banded brackets of fungus, whose rims shine violet.
Model shelfFungus()
{
    Model model;
    model.flare(shapes::halo({0, 1.2, 0.15}, 0.9, rgb(0xc070ff), 0.18));
    for (const Vec3 shelf :
         {Vec3{-0.14, 1.22, 0.42}, Vec3{0.26, 1.49, 0.32}, Vec3{0.28, 0.95, 0.3}, Vec3{-0.2, 1.7, 0.22},
          Vec3{-0.36, 0.79, 0.22}, Vec3{0.04, 0.58, 0.17}, Vec3{0.62, 1.24, 0.14}, Vec3{-0.62, 1.48, 0.13},
          Vec3{0.2, 1.87, 0.11}, Vec3{0.46, 0.53, 0.09}})
        addShelf(model, {shelf.x, shelf.y, 0}, shelf.z);
    return model;
}

/// Four gouges from one great paw.
Model clawMarks()
{
    std::vector<Stroke> gouges;
    for (int i = 0; i < 4; ++i) {
        const double across = i - 1.5;
        const double reach = 0.52 - 0.045 * across * across;
        Stroke& gouge = gouges.emplace_back();
        for (int k = -4; k <= 4; ++k) {
            const double t = k / 4.0;
            const double width = 0.026 * (1 - t * t) * (1 + 0.35 * t + 0.2 * jitter(i, k));
            gouge.push_back(roll(30).apply({across * (0.16 + 0.015 * t) - 0.07 * t * t, t * reach, width}));
        }
    }
    Model model = fissure(gouges, rgb(0xffe8c0), 0.012);
    model.part(wood(rgb(0xf8dca8))).field({{-0.6, -0.6, 0}, {0.6, 0.6, 0.004}}, [=](Vec3 point) {
        return std::max(toStrokes(point - Vec3{0.02, -0.012, 0}, gouges) - 0.016 * noise(point * 40),
                        std::abs(point.z) - 0.003);
    });
    return model;
}

const Recipe recipe("ornates-mine-life", [](Sheet& sheet) {
    addWallOrnate(sheet, "Hanging_Roots", hangingRoots());
    addWallOrnate(sheet, "Shelf_Fungus", shelfFungus());
    addDoorOrnate(sheet, "Claw_Marks", clawMarks());
});

} // namespace
} // namespace dm::bake
