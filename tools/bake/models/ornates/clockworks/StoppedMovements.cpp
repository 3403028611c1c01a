// Dials and wheels of the great clock, all at a standstill.

#include "tools/bake/kinds/DoorLeaf.h"
#include "tools/bake/models/ornates/OrnateMotifs.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace motifs;

Material copper()
{
    return brass().tinted({0.9, 0.48, 0.5});
}

Material blued()
{
    return {.colour = rgb(0xa0b0c8), .stain = rgb(0x68748c), .bump = 0.08, .shine = 0.4, .metal = 0.4, .wear = 1.5};
}

/// The distance to an hour's numeral, whose foot is toward the middle of the dial.
double toNumeral(Vec3 point, int hour)
{
    constexpr std::array<std::string_view, 12> numerals{"XII", "I",   "II",   "III", "IV", "V",
                                                        "VI",  "VII", "VIII", "IX",  "X",  "XI"};
    const auto widthOf = [](char letter) { return letter == 'I' ? 0.034 : 0.068; };
    const std::string_view numeral = numerals[static_cast<size_t>(hour)];
    double x = point.x;
    for (const char letter : numeral)
        x += widthOf(letter) / 2;
    double nearest = 1;
    for (const char letter : numeral) {
        double spread = 0;
        if (letter != 'I')
            spread = letter == 'X' ? std::abs(point.y) * 0.42 : (point.y + 0.06) * 0.21;
        nearest = std::min(nearest, std::abs(std::abs(x - widthOf(letter) / 2) - spread));
        x -= widthOf(letter);
    }
    return std::max(nearest - 0.008, std::abs(point.y) - 0.06);
}

void paintDial(Vec3 point, Surface& surface)
{
    const double out = length(point.x, point.y);
    const int hour = stripe(std::atan2(point.x, point.y) + radians(375), radians(30)) % 12;
    if (toNumeral(folded(point, 12) - Vec3{0, 0.44, 0}, hour) < 0 || std::abs(out - 0.53) < 0.005)
        surface.colour = rgb(0x181420);
    else if (std::abs(out - 0.34) < 0.009)
        surface.colour = rgb(0xb07828);
    else if (toRays(point, 12, 0.14, 0.32) < 0)
        surface.colour = rgb(0xe8c070);
}

/// An enamel dial that stands at one minute to six.
Model clockFace()
{
    constexpr double minutes = 5 * 60 + 59;
    const Frame dial{{0, 1.3, 0.09}};
    Model model;
    model.part(blackIron(), dial).disc({0, 0, -0.06}, 0.68, 0.04, 0.015);
    model
        .part(Material{.colour = rgb(0xf0e8d0),
                       .stain = rgb(0xd8c8a4),
                       .blotches = 3,
                       .shine = 0,
                       .wear = 0,
                       .paint = paintDial},
              dial)
        .disc({}, 0.58, 0.01);
    Part& bezel = model.part(brass(), dial).ring({}, 0.595, 0.04);
    for (int i = 0; i < 12; ++i)
        bezel.capsule(onCircle(i * 30, 0.65), onCircle(i * 30, i % 3 == 0 ? 0.79 : 0.71), 0.036, 0.01);
    const Material hands = cloth(rgb(0x182450));
    model.part(hands, dial * Frame{{0, 0, 0.02}, roll(minutes / 2)})
        .plate({}, {{-0.024, 0}, {-0.018, 0.17}, {-0.065, 0.21}, {0, 0.35}, {0.065, 0.21}, {0.018, 0.17}, {0.024, 0}},
               0.008);
    model.part(hands, dial * Frame{{0, 0, 0.03}, roll(minutes * 6)})
        .plate({}, {{-0.02, 0}, {-0.013, 0.26}, {-0.034, 0.31}, {0, 0.52}, {0.034, 0.31}, {0.013, 0.26}, {0.02, 0}},
               0.008)
        .disc({}, 0.042, 0.012);
    return model;
}

/// A train of four wheels on a riveted iron bed.
Model gears()
{
    constexpr Vec3 great{-0.3, 1.3, 0.12};
    const Vec3 upper = great + onCircle(67.5, 0.78);
    const Vec3 lower = great + onCircle(135, 0.72);
    const Vec3 pinion = lower + onCircle(252, 0.4);
    Model model;
    Part& bed = model.part(cloth(rgb(0x20242c))).blend(0.1);
    for (const auto& [centre, radius] : {std::pair{great, 0.44}, {upper, 0.26}, {lower, 0.2}, {pinion, 0.12}})
        bed.disc({centre.x, centre.y, -0.02}, radius, 0.03);
    for (const Vec3 centre : {great, upper, lower, pinion})
        model.part(blackIron()).capsule({centre.x, centre.y, 0}, centre, 0.035);
    model.place(cog(brass().tinted(all(1.2)), 0.48, 16, 6, 0.045), {great});
    model.place(cog(blued(), 0.3, 10, 5, 0.045), {upper, roll(13.5)});
    model.place(cog(copper(), 0.24, 8, 4, 0.045), {lower, roll(22.5)});
    model.place(cog(blued(), 0.17, 6, 3, 0.045), {pinion, roll(42)});
    return model;
}

/// Wheels and a spring that have shaken loose.
Model fallenCogs()
{
    Model model;
    model.place(cog(blued(), 0.34, 11, 5, 0.04), {{0.32, 0.04, 0.05}, pitch(-90)});
    model.place(cog(brass().tinted(all(1.25)), 0.44, 14, 6, 0.04), {{-0.2, 0.26, -0.2}, yaw(16) * pitch(-56)});
    model.place(cog(copper(), 0.22, 8, 4, 0.035), {{0.52, 0.18, 0.35}, yaw(-25) * pitch(-50)});
    model.place(cog(brass(), 0.16, 7, 3, 0.03), {{-0.15, 0.03, 0.75}, pitch(-90)});
    model.place(cog(copper(), 0.13, 6, 3, 0.03), {{0.95, 0.03, -0.1}, pitch(-90)});
    model.part(blackIron()).box({-0.25, 0.14, -0.42}, {0.25, 0.14, 0.08}, 0.02);
    Part& spring = model.part(blued(), {{-0.7, 0.08, 0.45}, yaw(70)});
    for (int i = -2; i <= 2; ++i)
        spring.ring({0, 0, i * 0.07}, 0.065, 0.014, pitch(14));
    return model;
}

/// The clockmaker's badge: a brass wheel, between two of steel.
Model cogwheel()
{
    Model model;
    model.part(cloth(rgb(0x14484c))).disc({}, 0.25, 0.015);
    for (const double side : bothSides)
        model.place(cog(blued(), 0.13, 7, 3, 0.02), {{side * 0.37, -0.1, 0.025}, roll(side * 10)});
    return model.place(cog(brass().tinted(all(1.25)), 0.28, 12, 6, 0.025), {{0, 0, 0.05}});
}

const Recipe recipe("ornates-clockworks-movements", [](Sheet& sheet) {
    addWallOrnate(sheet, "Clock_Face", clockFace());
    addWallOrnate(sheet, "Gears", gears());
    addFloorOrnate(sheet, "Fallen_Cogs", fallenCogs());
    addDoorOrnate(sheet, "Cogwheel", cogwheel());
});

} // namespace
} // namespace dm::bake
