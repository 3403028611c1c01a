// The champions of the front rank.

#include "tools/bake/kinds/portrait/Portrait.h"

namespace dm::bake {
namespace {

using namespace costume;
using namespace materials;

/// A veteran knight: iron-grey hair, a patch over an old cut, and no patience left.
Sitter haldreth()
{
    const auto scar = [](Vec3 point, Surface& surface) {
        const double cut = brushStroke(point, {0.26, 0.52}, {0.44, -0.44}, 0.026, 0.02);
        surface.colour = mix(surface.colour, rgb(0x944438), cut);
    };
    Sitter knight{.features = {.skin = rgb(0xdcac88),
                               .lips = rgb(0xa86050),
                               .eyes = rgb(0x5898d0),
                               .brows = rgb(0x403838),
                               .heft = 0.52,
                               .age = 0.62,
                               .nose = {1, 1.25},
                               .lipFullness = 0.75,
                               .browWeight = 1.3,
                               .lashes = 0.6,
                               .marks = scar},
                  .expression = {.frown = 1, .browLift = {-0.2, 0}, .eyesOpen = {0.75, 0.75}, .smile = {-0.4, -0.2}},
                  .backdrop = rgb(0x305078),
                  .eyeRow = 27};

    Hair(knight.headgear, knight.features, rgb(0x202430), rgb(0xa8b0c0))
        .scalp(0.64)
        .locks({{0.1, 0.68, 0.68}, {0.3, 1.1, 0.7}, {0.6, 1.05, 0.3}, {0.88, 0.78, 0}},
               {{0.62, 0.3, 0.4}, {0.8, 0.45, 0.2}, {0.85, 0.35, 0}, {0.9, 0.1, -0.3}}, 4, 0.3, 0.08)
        .locks({{0, 0.68, 0.68}, {-0.05, 1.15, 0.7}, {-0.3, 1.2, 0.2}, {-0.62, 1.08, -0.1}},
               {{-0.62, 0.25, 0.4}, {-0.8, 0.35, 0.2}, {-0.85, 0.3, -0.1}, {-1, 0.15, -0.4}}, 5, 0.3, 0.08)
        .braid({{-0.62, -0.1, -0.45}, {-0.85, -0.4, -0.3}, {-0.8, -0.7, 0.1}, {-0.78, -1.15, 0.6}}, 7, 0.3);
    Hair(knight.headgear, knight.features, rgb(0x9098a8), rgb(0xffffff))
        .lock({{0.1, 0.66, 0.72}, {0.05, 1.1, 0.85}, {-0.25, 1.15, 0.5}, {-0.55, 1, 0.2}}, 0.22, 0.16)
        .lock({{0.08, 0.72, 0.72}, {-0.2, 0.9, 0.9}, {-0.55, 0.65, 0.75}, {-0.64, 0.15, 0.55}}, 0.17, 0.14);
    const Material black = fitted(cloth(rgb(0x30242c)));
    knight.headgear.part(black).ellipsoid({0.34, 0.02, 0.66}, {0.21, 0.17, 0.09}, yaw(20));
    knight.headgear.part(black).field({{-0.8, -0.3, 0}, {0.8, 0.8, 0.9}}, [face = knight.features](Vec3 point) {
        return std::max(toBareHead(face, point) - 0.035, std::abs(point.y + point.x * 0.52 - 0.27) * 0.88 - 0.025);
    });

    const Material plate = fitted(steel());
    const Material gilt = fitted(gold()).tinted(all(1.25));
    shoulders(knight.garb, fitted(cloth(rgb(0xb02420))), 1.5);
    hoop(knight.garb, plate, {{0, -1.1, -0.15}, pitch(14)}, {0.56, 0.14, 0.58}, 0.04);
    hoop(knight.garb, gilt, {{0, -0.97, -0.12}, pitch(14)}, {0.62, 0.035, 0.64});
    hoop(knight.garb, plate, {{0, -1.3, -0.12}, pitch(14)}, {0.72, 0.11, 0.72}, -0.1);
    for (const double side : bothSides) {
        const Frame shoulder{{side * 1.2, -1.28, 0}, roll(side * 20)};
        knight.garb.part(plate, shoulder).ellipsoid({}, {0.6, 0.4, 0.65});
        hoop(knight.garb, gilt, shoulder * Frame{{0, 0.1, 0}, pitch(10)}, {0.65, 0.05, 0.7});
    }
    const Frame sword{{1.16, -0.42, -0.25}, roll(8)};
    knight.garb.part(plate, sword).box({0, -0.5, 0}, {0.11, 0.5, 0.04}, 0.04);
    knight.garb.part(fitted(leather()), sword).capsule({}, {0, 0.6, 0}, 0.07);
    knight.garb.part(gilt, sword)
        .curve({-0.36, -0.08, 0}, {0, 0.1, 0}, {0.36, -0.08, 0}, 0.06, 0.06)
        .sphere({0, 0.66, 0}, 0.13);
    return knight;
}

/// An axeman from under the mountain, who enjoys his work.
Sitter torvuk()
{
    const auto woad = [](Vec3 point, Surface& surface) {
        for (const double x : {-0.52, -0.38})
            surface.colour =
                mix(surface.colour, rgb(0x305898), brushStroke(point, {x, -0.1}, {x + 0.03, -0.36}, 0.04, 0.015));
    };
    Sitter dwarf{.features = {.skin = rgb(0xd8a47c),
                              .lips = rgb(0xb85448),
                              .eyes = rgb(0x58a060),
                              .brows = rgb(0x803c18),
                              .heft = 1.1,
                              .age = 0.5,
                              .nose = {1.8, 1.3},
                              .browWeight = 1.8,
                              .marks = woad},
                 .expression = {.frown = 1, .eyesOpen = {1, 0.8}, .smile = {1, 1}, .teeth = 1},
                 .backdrop = rgb(0x405028),
                 .turn = -15,
                 .eyeRow = 25};

    Hair hair(dwarf.headgear, dwarf.features, rgb(0x501c10), rgb(0xd87830));
    hair.scalp(0.7).mane(-0.8).jaw(0.08);
    for (const double side : bothSides) {
        const auto fan = [&](const Sweep& from, const Sweep& to, int count, double width, double lift) {
            hair.locks(from.on(side), to.on(side), count, width, lift);
        };
        fan({{0.06, -0.8, 0.7}, {0.1, -1, 0.95}, {0.15, -1.3, 0.9}, {0.02, -1.65, 0.8}},
            {{0.72, -0.2, 0.25}, {0.95, -0.6, 0.35}, {0.75, -0.9, 0.5}, {0.8, -1.25, 0.5}}, 6, 0.3, 0.13);
        fan({{0.02, -0.44, 0.86}, {0.25, -0.38, 0.95}, {0.46, -0.45, 0.88}, {0.48, -0.9, 0.88}},
            {{0.05, -0.43, 0.85}, {0.3, -0.36, 0.92}, {0.55, -0.55, 0.8}, {0.76, -0.5, 0.7}}, 2, 0.15, 0.14);
        hair.braid(Sweep{{0.45, -0.75, 0.88}, {0.5, -1, 0.98}, {0.45, -1.2, 1}, {0.45, -1.5, 1}}.on(side), 6, 0.26);
        hoop(dwarf.headgear, fitted(gold()), {{side * 0.46, -1.2, 1.02}}, {0.16, 0.06, 0.16});
        dwarf.headgear.part(fitted(bone()))
            .curve({side * 0.72, 0.62, 0}, {side * 1.35, 0.5, 0.05}, {side * 1.16, 1.02, 0.15}, 0.18, 0.03);
    }
    const Material brass = fitted(gold()).tinted(all(0.8));
    dwarf.headgear.part(fitted(iron()).tinted(all(1.3)))
        .ellipsoid({0, 0.42, -0.08}, {0.83, 0.74, 0.92})
        .paint(brass)
        .box({0, 0.8, 0}, {0.08, 0.5, 1})
        .carve()
        .box({0, -0.1, 0}, {1, 0.55, 1.1});
    Part& band = hoop(dwarf.headgear, brass, {{0, 0.5, -0.08}}, {0.87, 0.085, 0.96}).add(fitted(steel()));
    for (int i = -4; i <= 4; ++i)
        band.sphere(pitch(90).apply(onCircle(i * 20, 1)) * Vec3{0.87, 0, 0.96}, 0.05);

    shoulders(dwarf.garb, fitted(leather()), 1.9);
    Hair fur(dwarf.garb, dwarf.features, rgb(0x483830), rgb(0xc0ac90));
    for (const double side : bothSides) {
        fur.locks(Sweep{{0.6, -1, 0.2}, {0.8, -1, 0.5}, {0.9, -1.2, 0.65}, {0.9, -1.55, 0.65}}.on(side),
                  Sweep{{0.7, -0.9, -0.3}, {1.1, -0.8, -0.1}, {1.3, -0.9, 0}, {1.55, -1.15, 0.1}}.on(side), 4, 0.48);
    }
    const Frame axe{{-0.88, -0.25, -0.1}, roll(-6)};
    const auto honed = [](Vec3 point, Surface& surface) {
        surface.colour *= mix(0.22, 0.8, ramp(0.36, 0.4, length(point.x, point.y * 0.6)));
    };
    dwarf.garb.part(fitted(steel()).painted(honed), axe)
        .ellipsoid({}, {0.56, 0.7, 0.1})
        .carve()
        .sphere({-0.02, 0.56, 0}, 0.38)
        .sphere({-0.02, -0.56, 0}, 0.38);
    return dwarf;
}

void bakeFighters(Sheet& sheet)
{
    addPortrait(sheet, "Champion_Haldreth", haldreth());
    addPortrait(sheet, "Champion_Torvuk", torvuk());
}

const Recipe recipe("champion-fighters", bakeFighters);

} // namespace
} // namespace dm::bake
