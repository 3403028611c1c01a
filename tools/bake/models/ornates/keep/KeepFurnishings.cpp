// What the garrison left on and against the keep's walls.

#include "tools/bake/maths/Distance.h"
#include "tools/bake/models/ornates/OrnateMotifs.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace motifs;

/// A tethering ring, whose rope lies slack on the floor.
Model ironRing()
{
    const Material rusty{.colour = rgb(0x505660),
                         .stain = rgb(0x54382c),
                         .blotches = 9,
                         .bump = 0.3,
                         .shine = 0.5,
                         .gloss = 20,
                         .metal = 0.3};
    const Material rope = cloth(rgb(0xc4a064)).painted([](Vec3 point, Surface& surface) {
        surface.colour *= mix(0.4, 1, ramp(0.003, 0.014, std::abs(repeated(point.x * 0.8 - point.y + point.z, 0.055))));
    });
    Model model;
    Part& staple = model.part(blackIron()).box({0, 1.24, 0}, {0.24, 0.05, 0.025}, 0.012);
    shapes::rivets(staple.add(rusty), {-0.18, 1.24, 0.025}, {0.18, 1.24, 0.025}, 2, 0.024);
    staple.ring({0, 1.23, 0.05}, 0.052, 0.028, yaw(90));
    model.part(rusty).ring({0, 1.03, 0.08}, 0.19, 0.034, pitch(-8));
    for (const double x : {0.02, 0.075})
        model.part(rope).ring({x, 0.845, 0.105}, 0.048, 0.025, yaw(90));
    model.part(rope)
        .sphere({0.05, 0.76, 0.11}, 0.05)
        .curve({0.05, 0.76, 0.11}, {-0.06, 0.72, 0.13}, {-0.08, 0.56, 0.1}, 0.024, 0.018);
    model.part(rope).curve({0.05, 0.76, 0.1}, {0.06, 0.1, 0.1}, {0.42, 0.1, 0.12}, 0.024, 0.024);
    for (int i = 0; i < 3; ++i)
        model.part(rope).ring({0.48 + 0.025 * jitter(i), 0.025 + 0.042 * i, 0.27}, 0.21 - 0.025 * i, 0.024, pitch(90));
    model.part(rope).curve({0.4, 0.025, 0.46}, {0, 0.025, 0.5}, {-0.3, 0.025, 0.24}, 0.024, 0.022);
    return model;
}

/// Its blade is on that side, -1 or 1.
Model halberd(double side)
{
    const Material blade{
        .colour = rgb(0xc8d0dc), .stain = rgb(0x8890a0), .bump = 0.06, .shine = 0.6, .metal = 0.45, .wear = 1.6};
    const auto at = [side](double x, double y) { return Vec2{side * x, y}; };
    Model model;
    model.part(wood(rgb(0xa06430))).capsule({0, -0.85, 0}, {0, 0.66, 0}, 0.027);
    model.part(blade)
        .plate({0, 0.56, 0},
               {at(0, 0.05), at(0.12, 0.07), at(0.21, 0.18), at(0.28, 0.07), at(0.29, -0.06), at(0.21, -0.2),
                at(0.12, -0.07), at(0, -0.05), at(-0.08, -0.03), at(-0.19, -0.09), at(-0.11, 0.04)},
               0.02, 0.016)
        .plate({0, 0.66, 0}, {{-0.02, 0}, {-0.055, 0.09}, {0, 0.33}, {0.055, 0.09}, {0.02, 0}}, 0.02, 0.016);
    model.part(gold()).capsule({0, 0.48, 0}, {0, 0.64, 0}, 0.035).capsule({0, -0.8, 0}, {0, -0.9, 0}, 0.036, 0.02);
    return model;
}

/// Two halberds behind a blue shield with a white chevron.
Model crossedArms()
{
    const std::vector<Vec2> outline{{0, 0.33},  {0.28, 0.29},   {0.28, -0.02},  {0.24, -0.17},  {0.14, -0.32},
                                    {0, -0.42}, {-0.14, -0.32}, {-0.24, -0.17}, {-0.28, -0.02}, {-0.28, 0.29}};
    const auto blazon = [](Vec3 point, Surface& surface) {
        const double across = std::abs(point.x);
        if (std::abs(point.y + across * 0.9 - 0.05) < 0.07)
            surface.colour = rgb(0xe4dcc8);
        else if (std::min(std::abs(across - 0.15) + std::abs(point.y - 0.18), across + std::abs(point.y + 0.21)) < 0.06)
            surface.colour = rgb(0xe8b040);
        surface.colour *= point.x > 0 ? 0.65 : 1;
    };
    Model model;
    for (const double side : bothSides)
        model.place(halberd(side), {{0, 1.24, 0.08 + side * 0.025}, roll(side * 38) * yaw(-side * 20)});
    model.part(cloth(rgb(0x2c54b0)).painted(blazon), {{0, 1.18, 0.2}})
        .field({{-0.32, -0.46, -0.12}, {0.32, 0.37, 0.04}},
               [=](Vec3 point) {
                   return distance::toSlab(distance::toPolygon(point, outline), point.z + square(point.x), 0.02) * 0.85;
               })
        .add(steel().tinted(all(1.3)))
        .field({{-0.32, -0.46, -0.12}, {0.32, 0.37, 0.04}}, [=](Vec3 point) {
            return (length(distance::toPolygon(point, outline), point.z + square(point.x) - 0.012) - 0.022) * 0.85;
        });
    return model;
}

constexpr Vec2 tapestryHalf{0.76, 0.6};

Colour dawnSkyAt(Vec3 point)
{
    constexpr std::array bands{0xf8b040U, 0xe87830U, 0xc03c30U, 0x782c60U, 0x34307cU};
    const Vec3 fromSun = point - Vec3{0.17, -0.12, 0};
    const double out = length(fromSun.x, fromSun.y);
    if (out < 0.2)
        return rgb(out < 0.165 ? 0xfff0b0 : 0xd86820);
    if (toRays(fromSun, 14, 0.2, 0.52) < 0)
        return rgb(0xffd458);
    return rgb(bands[static_cast<size_t>(std::clamp((fromSun.y * 0.7 + out * 0.3) / 0.125, 0.0, 4.0))]);
}

Colour dawnAt(Vec3 point)
{
    static const std::vector<Vec2> abbey{{-0.58, -0.3}, {-0.58, 0.02},  {-0.53, 0.09}, {-0.46, 0.09},
                                         {-0.46, 0.24}, {-0.385, 0.44}, {-0.31, 0.24}, {-0.31, 0.02},
                                         {-0.19, 0.02}, {-0.13, -0.06}, {-0.13, -0.3}};
    const double inset = std::min(tapestryHalf.x - std::abs(point.x), tapestryHalf.y - std::abs(point.y));
    if (inset < 0.11) {
        const double run = tapestryHalf.x - std::abs(point.x) < 0.11 ? point.y : point.x;
        const bool isGilt = inset > 0.088 || std::abs(repeated(run, 0.11)) + std::abs(inset - 0.045) < 0.03;
        return rgb(isGilt ? 0xe0ac40 : 0x8c1820);
    }
    if (point.y < -0.35 + 0.05 * std::sin(point.x * 6 - 1))
        return rgb(0x244830);
    if (point.y < -0.2 - 0.05 * std::sin(point.x * 5 + 0.6))
        return rgb(0x4c7838);
    if (distance::toPolygon(point, abbey) > 0)
        return dawnSkyAt(point);
    const bool isWindow =
        std::abs(point.y + 0.08) < 0.03 && std::abs(repeated(point.x + 0.035, 0.1)) < 0.013 && point.x < -0.2;
    return rgb(isWindow || length(point.x + 0.385, point.y - 0.16) < 0.042 ? 0xffe090 : 0x201c38);
}

/// The sun rising on the abbey and its clock tower, woven in a crimson border.
Model dawnTapestry()
{
    const auto foldAt = [](Vec3 point) { return std::sin(point.x * 17 + point.y); };
    const Material weave = cloth(all(1)).painted([=](Vec3 point, Surface& surface) {
        surface.colour *= dawnAt(point) * mix(0.62, 1, ramp(-1.1, 0.3, foldAt(point)));
    });
    const Frame frame{{0, 1.3, 0.09}};
    Model model;
    model.part(weave, frame).field({{-0.77, -0.61, -0.05}, {0.77, 0.61, 0.05}}, [=](Vec3 point) {
        const Vec3 hung = point - Vec3{0, 0, foldAt(point) * 0.02 * (0.8 - point.y)};
        return distance::toBox(hung, {tapestryHalf.x, tapestryHalf.y, 0.012}) * 0.85;
    });
    Part& fringe = model.part(cloth(rgb(0xdca438)), frame);
    for (int i = -9; i <= 9; ++i)
        fringe.capsule({i * 0.082, -0.6, 0}, {i * 0.082, -0.68 + 0.015 * jitter(i), 0}, 0.011, 0.02);
    Part& pole = model.part(wood(rgb(0x80542c), {1, 0, 0}), frame).capsule({-0.86, 0.66, 0}, {0.86, 0.66, 0}, 0.028);
    for (int i = -2; i <= 2; ++i)
        pole.add(cloth(rgb(0x8c1820))).box({i * 0.35, 0.64, 0}, {0.05, 0.058, 0.038}, 0.025);
    for (const double side : bothSides)
        pole.add(gold())
            .sphere({side * 0.89, 0.66, 0}, 0.05)
            .capsule({side * 0.81, 0.66, 0}, {side * 0.81, 0.6, -0.09}, 0.02);
    return model;
}

/// About the origin, with its head toward the viewer.
Model barrel()
{
    const auto girth = [](double z) { return 0.36 - 0.5 * z * z; };
    const auto staves = [](Vec3 point, Surface& surface) {
        const double across =
            length(point.x, point.y) < 0.24 ? point.x / 0.125 : std::atan2(point.x, point.y) / radians(22.5);
        surface.colour *=
            (0.65 + 0.6 * chance(stripe(across, 1))) * mix(0.2, 1, ramp(0.03, 0.12, std::abs(repeated(across, 1))));
    };
    const Bounds bounds{{-0.38, -0.38, -0.4}, {0.38, 0.38, 0.4}};
    Model model;
    model.part(wood(rgb(0xb47c40), {0, 0, 1}).painted(staves))
        .field(bounds,
               [=](Vec3 point) {
                   return distance::toSlab((length(point.x, point.y) - girth(point.z)) * 0.9, point.z, 0.4, 0.008);
               })
        .carve(wood(rgb(0xc89458)).painted(staves))
        .disc({0, 0, 0.42}, 0.24, 0.06)
        .add(blackIron().tinted(all(1.5)))
        .field(bounds, [=](Vec3 point) {
            const double hoop = std::abs(std::abs(std::abs(point.z) - 0.235) - 0.1) - 0.026;
            return std::max(hoop, (std::abs(length(point.x, point.y) - girth(point.z)) - 0.012) * 0.9);
        });
    return model;
}

/// A standing cask and a keg on chocks beside it.
Model cask()
{
    Model model;
    model.place(barrel(), {{-0.3, 0.44, 0.3}, pitch(-90), 1.1});
    model.place(barrel(), {{0.45, 0.36, 0.35}, roll(20), 0.85});
    model.part(wood(rgb(0x74502c), {1, 0, 0}))
        .plate({0.45, 0, 0.55}, {{-0.33, 0}, {-0.26, 0.19}, {0, 0.06}, {0.26, 0.19}, {0.33, 0}}, 0.05, 0.01);

    return model;
}

const Recipe recipe("ornates-keep-furnishings", [](Sheet& sheet) {
    addWallOrnate(sheet, "Iron_Ring", ironRing());
    addWallOrnate(sheet, "Crossed_Arms", crossedArms());
    addWallOrnate(sheet, "Dawn_Tapestry", dawnTapestry());
    addWallOrnate(sheet, "Cask", cask());
});

} // namespace
} // namespace dm::bake
