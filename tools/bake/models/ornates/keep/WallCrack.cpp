// A split from the ceiling to the floor. Midway the facing has fallen off, and bares the wall's rubble core.

#include "tools/bake/maths/Distance.h"
#include "tools/bake/models/ornates/OrnateMotifs.h"
#include "tools/bake/models/ornates/Stains.h"
#include "tools/bake/sculpt/Crag.h"

namespace dm::bake {
namespace {

using namespace motifs;
using namespace stains;

/// They step sideways, as a split does that follows the joints.
const std::vector<Stroke>& splits()
{
    static const std::vector<Stroke> strokes{
        jagged({{0.5, 2.2, 0.009}, {0.46, 1.96, 0.018}, {0.26, 1.9, 0.015}, {0.22, 1.64, 0.036}, {0.06, 1.5, 0.051}},
               0.07),
        jagged(
            {{-0.1, 0.9, 0.051}, {-0.08, 0.66, 0.033}, {-0.3, 0.58, 0.018}, {-0.33, 0.3, 0.024}, {-0.2, 0.02, 0.009}},
            0.07),
        jagged({{-0.25, 1.35, 0.027}, {-0.55, 1.42, 0.013}, {-0.6, 1.66, 0.012}, {-0.92, 1.76, 0.002}}, 0.07),
        jagged({{0.25, 1.05, 0.027}, {0.52, 0.96, 0.013}, {0.58, 0.7, 0.012}, {0.88, 0.58, 0.002}}, 0.07),
        jagged({{0.22, 1.64, 0.012}, {0.5, 1.56, 0.007}, {0.68, 1.36, 0.002}}, 0.07),
        jagged({{-0.08, 0.66, 0.012}, {0.14, 0.5, 0.007}, {0.18, 0.26, 0.002}}, 0.07)};
    return strokes;
}

double toBreach(Vec3 point)
{
    constexpr std::array<Vec2, 12> corners{{{0.14, 1.62},
                                            {0.2, 1.42},
                                            {0.38, 1.36},
                                            {0.34, 1.02},
                                            {0.12, 0.97},
                                            {0.04, 0.78},
                                            {-0.24, 0.8},
                                            {-0.27, 1.02},
                                            {-0.42, 1.1},
                                            {-0.36, 1.38},
                                            {-0.14, 1.42},
                                            {-0.06, 1.58}}};
    return distance::toPolygon(point, corners) + 0.05 * (noise({point.x * 16, point.y * 16, 0}) - 0.5);
}

/// Within the breach, the split runs on through the core.
double toSplit(Vec3 point)
{
    return std::abs(point.x - (point.y - 1.22) * 0.26 + 0.5 * std::abs(repeated(point.y, 0.26)) - 0.03);
}

/// The broken edge overhangs the core, and shades it from above.
void overhang(Vec3 point, Surface& surface)
{
    surface.colour *= mix(0.06, 1, ramp(0, -0.12, toBreach(point + Vec3{0, 0.07, 0})));
}

void paintBreach(Vec3 point, Surface& surface)
{
    const bool isSill = toBreach(point - Vec3{0, 0.045, 0}) > 0;
    const bool isCheek = toBreach(point) > -0.018;
    surface.colour = rgb(0x4c443c) * ((0.4 + noise(point * 40)) * ramp(0.02, 0.08, toSplit(point)));
    overhang(point, surface);
    if (isSill || isCheek)
        surface.colour = rgb(isSill ? 0xa09888 : 0x3c3834) * (0.5 + noise(point * 34));
}

Model wallCrack()
{
    Model model = fissure(splits(), rgb(0x686058), 0.012);
    model.part({.blotches = 0, .shine = 0, .wear = 0, .paint = paintBreach})
        .field({{-0.46, 0.74, 0}, {0.42, 1.66, 0.01}},
               [](Vec3 point) { return std::max(toBreach(point) * 0.7, point.z - 0.01); });
    const Material core{.colour = rgb(0x746858), .stain = rgb(0x4c4844), .blotches = 9, .bump = 0.7, .paint = overhang};
    for (int i = 0; i < 48; ++i) {
        const Vec3 at = Vec3{0, 1.2, 0} + onCircle(i * 137.5, 0.06 * std::sqrt(i));
        if (toBreach(at) < -0.035 && toSplit(at) > 0.075)
            model.part(core).box(at, {0.05 + 0.025 * chance(i), 0.045, 0.034}, 0.03,
                                 roll(35 * jitter(i, 1)) * yaw(14 * jitter(i, 2)));
    }
    for (int i = 0; i < 13; ++i) {
        const double size = 0.03 + 0.12 * square(1 - i / 13.0);
        const double out = 0.2 * std::sqrt(i) * jitter(i, 7);
        addChip(model, {out - 0.1, size * 0.55, 0.08 + 0.03 * i}, size, rgb(0x8c847c), i);
    }
    return model;
}

/// Dirt has gathered along the splits, and washed down from the breach.
double grime(Vec3 point)
{
    const double away = std::min(toStrokes(point, splits()), toBreach(point));
    const double streaks = ramp(0.42, 0.2, std::abs(point.x)) * ramp(0.1, 0.9, point.y) * ramp(1.2, 1, point.y);
    return 0.3 * ramp(0.04 + 0.14 * noise(point * 7), 0, away) + 0.3 * streaks * noise(point * Vec3{20, 1, 0});
}

const Recipe recipe("ornate-wall-crack", [](Sheet& sheet) { addStainedWall(sheet, "Wall_Crack", wallCrack(), grime); });

} // namespace
} // namespace dm::bake
