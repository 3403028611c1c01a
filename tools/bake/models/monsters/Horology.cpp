#include "tools/bake/models/monsters/Horology.h"

#include "tools/bake/maths/Distance.h"

#include <string_view>

namespace dm::bake::horology {
namespace {

double widthOf(char letter)
{
    return letter == 'I' ? 0.07 : 0.13;
}

bool isOnNumeral(Vec3 point)
{
    constexpr std::array<std::string_view, 12> numerals{"XII", "I",   "II",   "III", "IV", "V",
                                                        "VI",  "VII", "VIII", "IX",  "X",  "XI"};
    const int hour = stripe(std::atan2(point.x, point.y) + radians(375), radians(30)) % 12;
    const std::string_view numeral = numerals[static_cast<size_t>(hour)];
    const Vec3 upright = roll(hour * 30).undo(point);
    const double height = (upright.y - 0.65) / 0.22;
    if (height < 0 || height > 1)
        return false;
    double x = upright.x;
    for (const char letter : numeral)
        x += widthOf(letter) / 2;
    for (const char letter : numeral) {
        const double spread = letter == 'V' ? height : std::abs(2 * height - 1);
        if (std::abs(std::abs(x - widthOf(letter) / 2) - (letter == 'I' ? 0 : spread * 0.042)) < 0.02)
            return true;
        x -= widthOf(letter);
    }
    return false;
}

} // namespace

Material brass()
{
    return {.colour = rgb(0xd0a050),
            .stain = rgb(0x9c7036),
            .blotches = 6,
            .bump = 0.04,
            .shine = 0.8,
            .gloss = 24,
            .metal = 0.62};
}

Material verdigris()
{
    return {.colour = rgb(0x3c8478), .stain = rgb(0x28545c), .bump = 0.1, .shine = 0.2, .gloss = 20, .wear = 1.4};
}

Colour fire(double heat)
{
    constexpr std::array bands{0x7c2004U, 0xc05408U, 0xf09020U, 0xffd858U, 0xfff6d0U};
    return rgb(bands[static_cast<size_t>(saturate(heat) * 4.99)]) * 1.25;
}

Model cog(const Material& material, double radius, int teeth)
{
    const auto wheel = [teeth](Vec3 point) {
        const double out = length(point.x, point.y);
        const double angle = std::atan2(point.x, point.y);
        const double step = radians(360) / teeth;
        const double tooth = std::max((std::abs(repeated(angle, step)) - step * 0.25) * out, out - 1);
        const double spoke = std::max(std::abs(repeated(angle, radians(72))) * out - 0.08, out - 0.7);
        const double rim = std::max(std::min(out - 0.82, tooth), 0.58 - out);
        return distance::toSlab(std::min({rim, spoke, out - 0.24}), point.z, 0.11, 0.02);
    };
    Model model;
    model.part(material, {.scale = radius}).field({{-1, -1, -0.11}, {1, 1, 0.11}}, wheel);
    return model;
}

std::vector<Vec2> spadeHand(double reach, double width)
{
    const double stem = width * 0.32;
    const double belly = reach - width * 3.2;
    const double neck = belly - width * 1.1;
    return {{-stem, 0},      {-stem, neck},
            {-width, belly}, {-stem, belly + width * 1.3},
            {0, reach},      {stem, belly + width * 1.3},
            {width, belly},  {stem, neck},
            {stem, 0}};
}

Material dial(Colour middle, Colour edge, double minutes)
{
    const auto face = [=, minute = spadeHand(0.9, 0.11), hour = spadeHand(0.72, 0.15)](Vec3 point, double) {
        const double out = length(point.x, point.y);
        if (out < 0.12 || std::abs(out - 0.93) < 0.016 || isOnNumeral(point) ||
            distance::toPolygon(roll(minutes * 6).undo(point), minute) < 0.008 ||
            distance::toPolygon(roll(180 + minutes / 2).undo(point), hour) < 0.008)
            return rgb(0x281418);
        const double rays = std::abs(repeated(std::atan2(point.x, point.y), radians(30))) * out;
        const bool isLeaded = std::abs(out - 0.58) < 0.02 || (out < 0.58 && out > 0.3 && rays < 0.013);
        return isLeaded ? edge * 0.55 : mix(middle, edge, ramp(0.25, 1.1, out));
    };
    return materials::hollow().glowing(face);
}

} // namespace dm::bake::horology
