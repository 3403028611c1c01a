// Signs of what lives in the caves.

#include "tools/bake/kinds/DoorLeaf.h"
#include "tools/bake/models/ornates/OrnateMotifs.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace motifs;

void addShelf(Model& model, Vec3 at, double radius)
{
    const int seed = stripe(at.y, 0.01);
    const auto outAt = [=](Vec3 point) {
        const double angle = std::atan2(point.x, point.z);
        return length(point.x, point.z * 1.1) / (radius * (0.94 + 0.06 * std::sin(angle * 7 + seed)));
    };
    // The palette's violet is mild, so the caps do not glow: the fungus's own light deepens their colour.
    const auto bands = [=](Vec3 point, Surface& surface) {
        const double out = outAt(point);
        const double ribs = 0.85 + 0.15 * std::sin(std::atan2(point.x, point.z) * 22);
        surface.colour =
            mix(rgb(0x6020b0), rgb(0xd078ff), ramp(0.3, 0.85, out)) * (ribs * mix(0.6, 1.15, fraction(out * 3.3)));
    };
    const auto shine = [=](Vec3 point, double) {
        return outAt(point) > 0.965 || noise(point * 30) > 0.86 ? Colour{1.1, 0.5, 1.3} : Colour{};
    };
    model.part(cloth({}).painted(bands).glowing(shine), {at, roll(9 * jitter(seed)) * pitch(at.y > 1.35 ? 36 : 24)})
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
    for (const Vec3 shelf :
         {Vec3{-0.14, 1.22, 0.42}, Vec3{0.26, 1.49, 0.32}, Vec3{0.28, 0.95, 0.3}, Vec3{-0.2, 1.7, 0.22},
          Vec3{-0.36, 0.79, 0.22}, Vec3{0.04, 0.58, 0.17}, Vec3{0.62, 1.24, 0.14}, Vec3{-0.62, 1.48, 0.13},
          Vec3{0.2, 1.87, 0.11}, Vec3{0.46, 0.53, 0.09}})
        addShelf(model, {shelf.x, shelf.y, 0.04}, shelf.z * 1.15);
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
            const double width = 0.05 * (1 - t * t) * (1 + 0.4 * t + 0.25 * jitter(i, k));
            gouge.push_back(roll(30).apply({across * (0.16 + 0.015 * t) - 0.07 * t * t, t * reach, width}));
        }
    }
    const auto toEdge = [=](Vec3 point) {
        return toStrokes(point, gouges) + 0.02 * (noise(point * Vec3{55, 14, 0}) - 0.5);
    };
    // The upper wall of each cut is in shadow, and only the lower lip catches the light.
    const auto cut = [=](Vec3 point, Surface& surface) {
        const double belowLip = toEdge(point + Vec3{0.014, -0.01, 0});
        const double belowWall = toEdge(point + Vec3{0.034, -0.024, 0});
        surface.colour = mix(rgb(0x0c0608), rgb(0x583828), ramp(-0.004, 0.01, belowWall));
        surface.colour =
            mix(surface.colour, rgb(0xe8c898) * (0.5 + 0.8 * noise(point * 20)), ramp(-0.004, 0.002, belowLip));
    };
    Model model;
    model.part({.blotches = 0, .shine = 0, .wear = 0, .paint = cut})
        .field({{-0.6, -0.6, 0}, {0.6, 0.6, 0.004}},
               [=](Vec3 point) { return std::max(toEdge(point), std::abs(point.z) - 0.003); });
    return model;
}

const Recipe recipe("ornates-mine-life", [](Sheet& sheet) {
    addWallOrnate(sheet, "Shelf_Fungus", shelfFungus());
    addDoorCut(sheet, "Claw_Marks", clawMarks());
});

} // namespace
} // namespace dm::bake
