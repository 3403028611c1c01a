// The champions who live by a strong arm.

#include "tools/bake/kinds/portrait/Portrait.h"
#include "tools/bake/maths/Distance.h"

namespace dm::bake {
namespace {

using namespace costume;
using namespace materials;

/// One cut down through the brow and cheek, and another across it.
void swordCuts(Vec3 point, Surface& surface)
{
    for (const auto& [from, to] : {std::pair<Vec2, Vec2>{{0.3, 0.42}, {0.42, -0.58}}, {{0.2, -0.34}, {0.6, -0.2}}}) {
        surface.colour =
            mix(surface.colour, rgb(0x80342c), brushStroke(point + Vec3{0.03, 0.025, 0}, from, to, 0.02, 0.026));
        surface.colour = mix(surface.colour, rgb(0xf0bca4), brushStroke(point, from, to, 0.018, 0.026));
    }
}

/// A combed helmet whose brim sweeps up to a point.
void addMorion(Model& model)
{
    const Material plate = fitted(steel());
    const Material gilt = fitted(gold()).tinted(all(1.2));
    const Frame helm{{0, 0.5, -0.08}, roll(-5)};
    model.part(plate, helm)
        .ellipsoid({}, {0.8, 0.68, 0.88})
        .carve()
        .box({0, -0.4, 0}, {1, 0.4, 1})
        .box({0, 0, 0.9}, {1, 0.14, 0.4});
    model.part(gilt, helm).ellipsoid({0, 0.5, 0}, {0.06, 0.42, 0.8});
    const auto brassEdge = [](Vec3 point, Surface& surface) {
        if (length(point.x / 1.08, point.z / 1.2) > 0.92)
            surface.colour = rgb(0xf0c060);
    };
    model.part(plate.painted(brassEdge), helm).field({{-1.2, -0.4, -1.3}, {1.2, 0.5, 1.3}}, [](Vec3 point) {
        const double out = length(point.x / 1.08, point.z / 1.2);
        const double sweep = 0.2 * square(point.z) - 0.22 * std::abs(point.x);
        return distance::toSlab(std::max(out - 1, 0.62 - out), point.y - sweep - 0.03, 0.045, 0.03) * 0.75;
    });
}

/// A sellsword, who has been paid for every one of her scars.
Sitter brannagh()
{
    Sitter sellsword{
        .features = {.skin = rgb(0xc49470),
                     .lips = rgb(0xa04c44),
                     .eyes = rgb(0x689050),
                     .brows = rgb(0x301414),
                     .heft = 0.5,
                     .age = 0.35,
                     .nose = {0.95, 1.45},
                     .lipFullness = 1.1,
                     .browWeight = 1.15,
                     .lashes = 1,
                     .marks = swordCuts},
        .expression = {.frown = 0.8, .browLift = {0.6, -0.3}, .eyesOpen = {0.85, 0.7}, .smile = {0.9, -0.3}},
        .backdrop = rgb(0x606878),
        .turn = -20,
        .eyeRow = 29};

    Hair hair(sellsword.headgear, sellsword.features, rgb(0x281014), rgb(0xa84030));
    hair.mane(-0.95);
    for (const double side : bothSides) {
        hair.locks(Sweep{{0.35, 0.58, 0.55}, {0.72, 0.3, 0.45}, {0.7, -0.2, 0.3}, {0.74, -0.75, 0.3}}.on(side),
                   Sweep{{0.6, 0.35, -0.3}, {0.95, 0, -0.2}, {0.75, -0.5, -0.2}, {1.05, -0.9, -0.1}}.on(side), 4, 0.3);
    }
    addMorion(sellsword.headgear);
    Hair(sellsword.headgear, sellsword.features, rgb(0x901418), rgb(0xff5838))
        .locks({{0.7, 0.55, 0}, {0.8, 1.1, 0}, {1, 1.3, 0}, {1.3, 1.15, 0}},
               {{0.7, 0.55, 0}, {0.95, 0.95, 0}, {1.3, 0.9, 0}, {1.36, 0.45, 0}}, 4, 0.22);

    const auto slashed = [](Vec3 point, Surface& surface) {
        if (fraction(std::atan2(point.x, -0.3 - point.y) * 3.6) < 0.42)
            surface.colour = rgb(0x982020);
    };
    shoulders(sellsword.garb, fitted(cloth(rgb(0xe0b040))).painted(slashed), 1.75);
    hoop(sellsword.garb, fitted(leather()).tinted(all(1.4)), {{0, -1.14, -0.15}, pitch(18)}, {0.54, 0.13, 0.56}, 0.04);
    const Frame scimitar{{-0.9, -1.15, 0.8}, yaw(12)};
    sellsword.garb.part(fitted(steel()).tinted(all(0.5)), scimitar)
        .plate({},
               {{0.08, 0},
                {-0.04, 0.35},
                {-0.06, 0.62},
                {-0.02, 0.78},
                {-0.08, 0.84},
                {-0.02, 1.15},
                {-0.22, 0.92},
                {-0.3, 0.62},
                {-0.24, 0.3},
                {-0.1, 0}},
               0.02)
        .paint(fitted(steel()).tinted(all(0.2)))
        .ellipsoid({0.16, 0.6, 0}, {0.33, 0.75, 0.2});
    sellsword.garb.part(fitted(gold()), scimitar).capsule({-0.22, -0.06, 0.04}, {0.2, 0.04, 0.04}, 0.055);
    return sellsword;
}

void forgeFlush(Vec3 point, Surface& surface)
{
    surface.colour *=
        mix(all(1), {0.92, 0.74, 0.74}, ramp(0.26, 0.05, length(std::abs(point.x) - 0.46, point.y + 0.28)));
}

/// A spotted cloth, knotted at the temple.
void addKerchief(Model& model)
{
    const Material spotted = fitted(cloth(rgb(0x3070b8))).painted([](Vec3 point, Surface& surface) {
        surface.colour *= 0.8 + 0.3 * std::sin((point.y + 0.6 * std::abs(point.x - 0.2)) * 22);
        if (length(repeated(point.x + point.y, 0.32), repeated(point.x - point.y, 0.32)) < 0.055)
            surface.colour = rgb(0xe8e8e0);
    });
    model.part(spotted)
        .ellipsoid({0, 0.42, -0.1}, {0.87, 0.72, 0.95})
        .carve()
        .box({0, -0.02, 0.1}, {1.1, 0.5, 1.4}, 0, pitch(-16));
    Part& knot = model.part(spotted.tinted(all(1.3))).sphere({0.74, 0.72, 0.3}, 0.13);
    knot.ellipsoid({1.06, 0.6, 0.32}, {0.12, 0.28, 0.05}, roll(115))
        .ellipsoid({0.96, 0.96, 0.32}, {0.12, 0.27, 0.05}, roll(40));
}

/// A cross-peen hammer, held up in a gloved fist.
void addHammer(Model& model)
{
    const Frame hammer{{-0.98, -0.56, 0.68}, roll(-7), 0.92};
    const Material forged{
        .colour = rgb(0x606c88), .stain = rgb(0x485068), .blotches = 3, .shine = 0.6, .gloss = 20, .wear = 2};
    const Material bright = forged.tinted(all(5));
    model.part(fitted(cloth(rgb(0xe0a058))), hammer).capsule({0, 0.24, 0}, {0, -1.1, 0}, 0.06, 0.075);
    model.part(forged, hammer)
        .plate({}, {{-0.1, 0.15}, {0.12, 0.15}, {0.38, 0}, {0.38, -0.08}, {0.12, -0.15}, {-0.1, -0.15}}, 0.11, 0.04)
        .disc({-0.16, 0, 0}, 0.1, 0.08, 0, yaw(90))
        .disc({-0.27, 0, 0}, 0.19, 0.075, 0.03, yaw(90))
        .paint(bright)
        .box({-0.34, 0, 0}, {0.06, 0.3, 0.3})
        .box({0.2, 0.1, 0}, {0.3, 0.045, 0.3}, 0, roll(28));
    model.part(fitted(gold()), hammer).box({0, -0.21, 0}, {0.09, 0.04, 0.09}, 0.02).sphere({0, 0, 0.09}, 0.055);
    for (int finger = 0; finger < 3; ++finger) {
        const double y = -0.56 - finger * 0.125;
        model.part(fitted(leather()).tinted(all(1.7)), hammer).capsule({-0.14, y, 0.08}, {0.1, y, 0.1}, 0.07);
    }
}

/// A smith, as broad as her anvil and a good deal warmer.
Sitter gudrun()
{
    Sitter smith{.features = {.skin = rgb(0xe0a890),
                              .lips = rgb(0xc85850),
                              .eyes = rgb(0x5088c8),
                              .brows = rgb(0x906038),
                              .heft = 1.15,
                              .age = 0.3,
                              .nose = {1.3, 0.7},
                              .lipFullness = 1.15,
                              .browWeight = 0.9,
                              .lashes = 1,
                              .marks = forgeFlush},
                 .expression = {.frown = 0.1, .browLift = {0.4, 0.4}, .eyesOpen = {0.8, 0.8}, .smile = {1, 1}},
                 .backdrop = rgb(0xa85420),
                 .turn = 14,
                 .eyeRow = 27};

    Hair hair(smith.headgear, smith.features, rgb(0x986018), rgb(0xffe080));
    hair.scalp(0.64);
    for (const double side : bothSides) {
        hair.locks(Sweep{{0.03, 0.7, 0.7}, {0.35, 0.5, 0.75}, {0.7, 0.42, 0.5}, {0.82, -0.1, 0.2}}.on(side),
                   Sweep{{0.3, 0.68, 0.55}, {0.7, 0.55, 0.4}, {0.9, 0.3, 0.1}, {0.88, -0.3, 0}}.on(side), 3, 0.22,
                   0.06);
    }
    hair.braid({{0.85, -0.1, 0}, {0.95, -0.5, 0.1}, {0.85, -0.85, 0.45}, {0.85, -1.35, 0.7}}, 8, 0.34);
    addKerchief(smith.headgear);

    shoulders(smith.garb, fitted(cloth(rgb(0xd8ccb0))), 2.1);
    for (const double side : bothSides)
        smith.garb.part(fitted(leather()).tinted(all(1.3))).ellipsoid({side * 0.56, -1.6, 0}, {0.16, 0.6, 0.72});
    addHammer(smith.garb);
    return smith;
}

void bakeHirelings(Sheet& sheet)
{
    addPortrait(sheet, "Champion_Brannagh", brannagh());
    addPortrait(sheet, "Champion_Gudrun", gudrun());
}

const Recipe recipe("champion-hirelings", bakeHirelings);

} // namespace
} // namespace dm::bake
