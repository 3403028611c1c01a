// The champions who come from the cloister and from the mountain top.

#include "tools/bake/kinds/portrait/Portrait.h"

namespace dm::bake {
namespace {

using namespace costume;
using namespace materials;

/// White stubble, and a polished crown.
void shaven(Vec3 point, Surface& surface)
{
    const double jaw = ramp(-0.68, -0.85, point.y - 0.45 * ramp(0.25, 0.65, std::abs(point.x)));
    surface.colour = mix(surface.colour, rgb(0xc8c0b8), jaw * (0.15 + 0.45 * noise(point * 24)));
    surface.colour *= 1 + 0.8 * ramp(0.24, 0.06, length(point.x + 0.2, (point.y - 0.78) * 1.7));
}

/// An old monk, who has a great deal to catch up on.
Sitter osk()
{
    Sitter monk{
        .features = {.skin = rgb(0x946444),
                     .lips = rgb(0x885040),
                     .eyes = rgb(0x684020),
                     .brows = rgb(0xc8c4c0),
                     .heft = 0.7,
                     .age = 1.3,
                     .nose = {1.7, 1.1},
                     .lipFullness = 0.7,
                     .browWeight = 1.6,
                     .marks = shaven},
        .expression = {.frown = -0.5, .browLift = {1, 1}, .eyesOpen = {0.6, 0.6}, .smile = {1.3, 1.3}, .teeth = 0.85},
        .backdrop = rgb(0x487090),
        .turn = -13,
        .eyeRow = 27};

    Hair hair(monk.headgear, monk.features, rgb(0x888890), rgb(0xfffcf4));
    for (const double side : bothSides) {
        hair.locks(Sweep{{0.58, 0.56, 0.3}, {0.72, 0.48, 0.25}, {0.74, 0.3, 0.25}, {0.72, 0.02, 0.25}}.on(side),
                   Sweep{{0.6, 0.62, -0.15}, {0.8, 0.55, -0.15}, {0.85, 0.32, -0.15}, {1.02, 0.2, -0.15}}.on(side), 4,
                   0.18, 0.05);
        monk.headgear
            .part(skinOf(monk.features).tinted({0.95, 0.78, 0.72}),
                  {{side * 0.84, -0.1, 0.06}, yaw(side * 20) * roll(side * 14)})
            .ellipsoid({}, {0.16, 0.27, 0.08})
            .blend(0.04)
            .carve()
            .ellipsoid({0, 0.04, 0.08}, {0.08, 0.15, 0.07});
    }
    hair.locks({{-0.14, -0.82, 0.62}, {-0.16, -0.95, 0.75}, {-0.1, -1.05, 0.78}, {-0.06, -1.2, 0.8}},
               {{0.14, -0.82, 0.62}, {0.16, -0.95, 0.75}, {0.1, -1.05, 0.78}, {0.08, -1.2, 0.8}}, 3, 0.2);

    const Material wool = fitted(cloth(rgb(0x605040))).painted([](Vec3 point, Surface& surface) {
        surface.colour *= 0.4 + 1.2 * noise({point.x * 2, (point.y - 0.8 * std::abs(point.x)) * 11, point.z});
    });
    shoulders(monk.garb, wool, 1.7);
    monk.garb.part(wool).ellipsoid({0, -0.8, -0.6}, {1.08, 0.5, 0.45});
    for (const double side : bothSides) {
        monk.garb.part(wool).ellipsoid({side * 0.62, -1.14, -0.05}, {0.3, 0.62, 0.58}, roll(side * 50));
        Part& beads = monk.garb.part(fitted(gem(rgb(0x901c18))));
        for (int i = 0; i < 5; ++i)
            beads.sphere({side * (0.62 - i * 0.085), -0.9 - i * 0.095, 0.5 + i * 0.06}, 0.07);
    }
    return monk;
}

/// Forks of lightning, painted under each eye.
void stormPaint(Vec3 point, Surface& surface)
{
    const Vec3 half{std::abs(point.x), point.y, 0};
    surface.colour *= mix(all(1), {0.5, 0.55, 1}, ramp(0.24, 0.1, length((half.x - 0.38) * 0.9, (half.y - 0.11) * 2)));
    const double fork = brushStroke(half, {0.44, -0.12}, {0.35, -0.26}, 0.03, 0.024) +
                        brushStroke(half, {0.35, -0.26}, {0.46, -0.27}, 0.024, 0.024) +
                        brushStroke(half, {0.46, -0.27}, {0.37, -0.48}, 0.024, 0.01);
    surface.colour = mix(surface.colour, rgb(0x3878d8), saturate(fork));
}

/// A stormcaller, whose hair streams in a wind that nobody else can feel.
Sitter ilvane()
{
    Sitter caller{.features = {.skin = rgb(0xe8d4cc),
                               .lips = rgb(0x905078),
                               .eyes = rgb(0x70e8ff),
                               .brows = rgb(0x181830),
                               .heft = -0.2,
                               .age = 0.05,
                               .nose = {0.7, 1.15},
                               .lipFullness = 1.1,
                               .browWeight = 0.9,
                               .lashes = 1.3,
                               .marks = stormPaint},
                  .expression = {.frown = 0.9, .browLift = {0.7, 0.7}, .eyesOpen = {0.95, 0.95}, .smile = {-0.1, -0.1}},
                  .backdrop = rgb(0x687088),
                  .turn = 20,
                  .eyeRow = 28};

    Hair(caller.headgear, caller.features, rgb(0x10142c), rgb(0x4860b0))
        .scalp(0.62)
        .mane(-1.1)
        .locks({{0.3, 0.68, 0.6}, {0.3, 1.3, 0.4}, {-0.5, 1, 0}, {-1.15, 1.25, -0.2}},
               {{-0.55, 0.35, 0.4}, {-0.9, 0.4, 0.2}, {-1, -0.2, 0}, {-1.55, 0.05, 0}}, 6, 0.42, 0.1)
        .locks({{-0.6, 0.3, 0}, {-0.9, 0, 0}, {-1, -0.5, 0}, {-1.55, -0.3, 0}},
               {{-0.4, -0.2, -0.4}, {-0.6, -0.8, -0.2}, {-0.9, -1.15, 0}, {-1.45, -0.95, 0.1}}, 4, 0.42)
        .locks({{0.25, 0.7, 0.6}, {0.7, 0.7, 0.5}, {0.8, 0, 0.25}, {0.5, -0.9, 0.1}},
               {{0.2, 1, 0.1}, {0.9, 1, 0}, {1, 0, -0.1}, {0.7, -1.1, -0.1}}, 3, 0.3);
    Hair(caller.headgear, caller.features, rgb(0x5868a0), rgb(0xf0f4ff))
        .locks({{0.05, 0.68, 0.72}, {-0.15, 1.15, 0.8}, {-0.7, 0.75, 0.6}, {-1.2, 1, 0.3}},
               {{-0.1, 0.64, 0.72}, {-0.4, 0.85, 0.8}, {-0.9, 0.3, 0.6}, {-1.4, 0.5, 0.3}}, 4, 0.085, 0.2);
    Part& diadem = caller.headgear.part(fitted(steel()).tinted(all(1.2)));
    for (const double side : bothSides)
        diadem.curve({0, 0.42, 0.78}, {side * 0.5, 0.6, 0.72}, {side * 0.7, 0.52, 0.3}, 0.04, 0.035);
    diadem.capsule({0, 0.48, 0.79}, {0, 0.88, 0.82}, 0.1, 0.01);
    caller.headgear.part(light(rgb(0x60e0ff))).ellipsoid({0, 0.48, 0.87}, {0.06, 0.09, 0.05});

    const Material silk = fitted(cloth(rgb(0x287888)));
    shoulders(caller.garb, silk, 1.3);
    hoop(caller.garb, silk, {{0, -1.14, -0.15}, pitch(24)}, {0.42, 0.16, 0.46}, 0.06);
    hoop(caller.garb, fitted(steel()), {{0, -1, -0.09}, pitch(24)}, {0.49, 0.03, 0.53});
    const auto charge = [](Vec3 point, double) {
        return mix(rgb(0xffffff), rgb(0x70d8ff), ramp(0.6, -0.8, point.y)) * 1.4;
    };
    caller.garb.part(hollow().glowing(charge), {{1.24, 0.15, 0}, yaw(-12)})
        .plate({},
               {{0, 1.2},
                {0.22, 1.2},
                {0.02, 0.5},
                {0.2, 0.55},
                {0.02, -0.2},
                {0.17, -0.15},
                {-0.12, -1.05},
                {0, -0.35},
                {-0.14, -0.4},
                {0.02, 0.33},
                {-0.17, 0.28}},
               0.02);
    return caller;
}

void bakePilgrims(Sheet& sheet)
{
    addPortrait(sheet, "Champion_Osk", osk());
    addPortrait(sheet, "Champion_Ilvane", ilvane());
}

const Recipe recipe("champion-pilgrims", bakePilgrims);

} // namespace
} // namespace dm::bake
