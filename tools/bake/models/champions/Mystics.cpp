// The champions who pray and cast.

#include "tools/bake/kinds/portrait/Portrait.h"
#include "tools/bake/maths/Distance.h"

namespace dm::bake {
namespace {

using namespace costume;
using namespace materials;

/// A priest of the sun, who has mended worse than this.
Sitter oyelle()
{
    const auto blessing = [](Vec3 point, Surface& surface) {
        surface.shine = 0.05;
        surface.colour = mix(surface.colour, rgb(0xf0c050), brushStroke(point, {0, 0.28}, {0, 0.35}, 0.035, 0.015));
    };
    Sitter priest{.features = {.skin = rgb(0x946444),
                               .lips = rgb(0xa04c44),
                               .eyes = rgb(0x784420),
                               .brows = rgb(0x180e10),
                               .heft = 0.45,
                               .age = 0.15,
                               .nose = {1.3, 0.75},
                               .lipFullness = 1.2,
                               .lashes = 1,
                               .marks = blessing},
                  .expression = {.frown = 0, .browLift = {0.3, 0.3}, .eyesOpen = {0.9, 0.9}, .smile = {0.9, 0.9}},
                  .backdrop = rgb(0x28685c),
                  .turn = -14,
                  .eyeRow = 27};

    const Material linen = fitted(cloth(rgb(0xfff0cc)));
    const Material gilt = fitted(gold()).tinted(all(1.2));
    Hair(priest.headgear, priest.features, rgb(0x100c10), rgb(0x403840)).scalp(0.6);
    const Frame crown{{0, 0.56, -0.08}, pitch(-4)};
    const auto pleats = [](Vec3 point, Surface& surface) {
        surface.colour *= mix(0.72, 1.15, ramp(0, 0.6, fraction(std::atan2(std::abs(point.x), point.z) * 4)));
        if (std::abs(point.x) < 0.25)
            surface.colour = rgb(0xa02018);
    };
    hoop(priest.headgear, linen.painted(pleats), crown * Frame{{0, 0.36, 0}}, {0.84, 0.36, 0.9}, 0.08);
    hoop(priest.headgear, gilt, crown, {0.81, 0.07, 0.9});
    Part& sun = priest.headgear.part(gilt, crown * Frame{{0, 0.24, 0.93}}).disc({}, 0.16, 0.05, 0.03);
    for (int ray = 0; ray < 8; ++ray)
        sun.capsule({}, onCircle(ray * 45, 0.32), 0.08, 0.012);
    sun.add(fitted(gem(rgb(0x30c0a0)))).sphere({0, 0, 0.03}, 0.09);
    priest.headgear.part(fitted(cloth(rgb(0xf0b848)))).field({{-1.6, -1.6, -1.3}, {1.6, 0.7, 0}}, [](Vec3 point) {
        const double folds = 0.05 * std::sin(std::atan2(point.x, point.z) * 17) * ramp(0.8, -0.6, point.y);
        const double veil = std::abs(length(point.x, point.z + 0.1) - 0.92 + 0.2 * point.y - folds) - 0.03;
        return std::max({veil * 0.7, point.z + 0.15, point.y - 0.6, -1.5 - point.y});
    });
    for (const double side : bothSides)
        priest.headgear.part(gilt).ring({side * 0.75, -0.4, 0.1}, 0.16, 0.035, yaw(side * 20));

    shoulders(priest.garb, linen, 1.5);
    for (const double side : bothSides)
        priest.garb.part(fitted(cloth(rgb(0xb82820)))).ellipsoid({side * 0.65, -1.6, 0}, {0.2, 0.58, 0.7});
    for (const double y : {-1.08, -1.19})
        hoop(priest.garb, gilt, {{0, y, -0.15}, pitch(14)}, {0.47, 0.045, 0.5});
    return priest;
}

/// An old wizard, who doubts that you have thought this through.
Sitter thessim()
{
    Sitter wizard{.features = {.skin = rgb(0xd8a888),
                               .lips = rgb(0xb07060),
                               .eyes = rgb(0x60b0e8),
                               .brows = rgb(0xc0bcbc),
                               .heft = 0.2,
                               .age = 1,
                               .nose = {1.25, 1.7},
                               .lipFullness = 0.7,
                               .browWeight = 1.7},
                  .expression = {.frown = 0.5, .browLift = {1.4, -0.5}, .eyesOpen = {1.1, 0.65}},
                  .backdrop = rgb(0x584070),
                  .turn = 18,
                  .eyeRow = 27};

    Hair hair(wizard.headgear, wizard.features, rgb(0x686878), rgb(0xfffcf4));
    hair.scalp(0.9).mane(-1.1).jaw(0.05);
    for (const double side : bothSides) {
        hair.locks(Sweep{{0.7, 0.55, 0.15}, {0.9, 0, 0.1}, {0.7, -0.4, 0.1}, {0.92, -0.9, 0.2}}.on(side),
                   Sweep{{0.6, 0.55, -0.5}, {1.1, 0, -0.5}, {0.85, -0.5, -0.4}, {1.08, -1.05, -0.3}}.on(side), 4, 0.36);
        hair.locks(Sweep{{0.04, -0.74, 0.7}, {0.08, -1, 0.9}, {0.12, -1.3, 0.85}, {0, -1.8, 0.8}}.on(side),
                   Sweep{{0.6, -0.3, 0.3}, {0.7, -0.7, 0.4}, {0.45, -1, 0.55}, {0.4, -1.5, 0.6}}.on(side), 5, 0.26,
                   0.1);
        hair.lock(Sweep{{0.02, -0.45, 0.85}, {0.4, -0.38, 0.88}, {0.42, -0.75, 0.85}, {0.56, -1.05, 0.8}}.on(side),
                  0.15, 0.14);
    }

    const Material velvet = fitted(cloth(rgb(0x3050b0)));
    const Frame hat{{0, 0.6, -0.08}, roll(7) * pitch(-7)};
    wizard.headgear.part(velvet, hat).field({{-1.5, -0.4, -1.5}, {1.5, 0.2, 1.5}}, [](Vec3 point) {
        const double droop = 0.12 * square(point.x) + 0.03 * std::sin(point.x * 5);
        return distance::toSlab(length(point.x / 1.3, point.z / 1.08) - 1, point.y + droop, 0.045, 0.04) * 0.8;
    });
    hoop(wizard.headgear, velvet, hat * Frame{{0, 0.45, 0}}, {0.56, 0.45, 0.66}, -0.24);
    hoop(wizard.headgear, fitted(cloth(rgb(0x782030))), hat * Frame{{0, 0.11, 0}}, {0.8, 0.08, 0.89}, -0.04);
    wizard.headgear.part(fitted(gold()).tinted(all(1.3)), hat * Frame{{-0.1, 0.28, 0.9}, pitch(-15)})
        .disc({}, 0.19, 0.04, 0.03)
        .carve()
        .disc({0.09, 0.05, 0}, 0.15, 0.1);

    shoulders(wizard.garb, velvet, 1.45);
    constexpr Vec3 crystal{1.04, -0.62, 0.7};
    const auto spark = [=](Vec3 point, double) {
        return mix(Colour{0.02, 0.4, 0.35}, {0.9, 1.8, 1.5},
                   ramp(0.13, 0.02, length(point.x - crystal.x, point.y - crystal.y)));
    };
    wizard.garb.part(hollow().glowing(spark)).sphere(crystal, 0.16);
    Part& staff = wizard.garb.part(fitted(leather()).tinted(all(1.8)));
    staff.capsule(crystal - Vec3{0, 0.28, 0}, crystal - Vec3{0.06, 1, 0}, 0.085, 0.06);
    for (const double side : bothSides)
        staff.curve(crystal - Vec3{0, 0.3, 0}, crystal + Vec3{side * 0.32, -0.15, 0},
                    crystal + Vec3{side * 0.12, 0.24, 0}, 0.06, 0.02);
    return wizard;
}

void bakeMystics(Sheet& sheet)
{
    addPortrait(sheet, "Champion_Oyelle", oyelle());
    addPortrait(sheet, "Champion_Thessim", thessim());
}

const Recipe recipe("champion-mystics", bakeMystics);

} // namespace
} // namespace dm::bake
