// The champions who live by their fingers.

#include "tools/bake/kinds/portrait/Portrait.h"
#include "tools/bake/maths/Distance.h"

namespace dm::bake {
namespace {

using namespace costume;
using namespace materials;

/// A young cutpurse, with a cap too big for him and a coin that was yours.
Sitter maro()
{
    const auto grubby = [](Vec3 point, Surface& surface) {
        surface.colour =
            mix(surface.colour, rgb(0xf8ecd8), brushStroke(point, {-0.5, -0.3}, {-0.36, -0.22}, 0.045, 0.045));
    };
    Sitter thief{.features = {.skin = rgb(0xd4a07c),
                              .lips = rgb(0xc07858),
                              .eyes = rgb(0x784818),
                              .brows = rgb(0x281810),
                              .heft = 0.08,
                              .nose = {1, 0.4},
                              .lipFullness = 0.55,
                              .browWeight = 1.3,
                              .earPoint = 0.2,
                              .marks = grubby},
                 .expression = {.frown = 0.1,
                                .browLift = {-0.3, 1.2},
                                .eyesOpen = {0.85, 1.2},
                                .smile = {0.4, 1.6},
                                .teeth = 0.7},
                 .backdrop = rgb(0x385838),
                 .turn = 16,
                 .eyeRow = 29};

    Hair hair(thief.headgear, thief.features, rgb(0x20140c), rgb(0x805430));
    hair.scalp(0.6).locks({{-0.3, 0.7, 0.6}, {-0.4, 0.6, 0.75}, {-0.45, 0.45, 0.7}, {-0.6, 0.28, 0.6}},
                          {{0.3, 0.8, 0.55}, {0.5, 0.75, 0.75}, {0.6, 0.55, 0.7}, {0.85, 0.62, 0.6}}, 5, 0.25, 0.09);
    for (const double side : bothSides) {
        hair.locks(Sweep{{0.6, 0.55, 0.3}, {0.75, 0.4, 0.3}, {0.7, 0.15, 0.3}, {0.68, -0.12, 0.3}}.on(side),
                   Sweep{{0.6, 0.6, -0.1}, {0.8, 0.45, -0.1}, {0.85, 0.3, -0.1}, {1.08, 0.3, -0.1}}.on(side), 3, 0.24);
    }
    const Material felt = fitted(cloth(rgb(0xa82828)));
    const Frame cap{{0, 0.68, -0.08}, roll(-12) * pitch(-6)};
    hoop(thief.headgear, felt.tinted(all(0.45)), cap, {0.8, 0.08, 0.9});
    thief.headgear.part(felt, cap).field({{-1.4, -0.45, -1.1}, {1, 0.7, 1.1}}, [](Vec3 point) {
        const double slump = 0.3 * square(std::min(point.x + 0.3, 0.0));
        const double gathers = 0.022 * std::sin(std::atan2(point.x, point.z) * 11);
        return (distance::toEllipsoid(point - Vec3{-0.18, 0.27 - slump, 0}, {1.06, 0.29, 0.98}) + gathers) * 0.7;
    });
    thief.headgear.part(fitted(gold())).ring({-0.76, -0.3, 0.08}, 0.08, 0.028);

    shoulders(thief.garb, fitted(cloth(rgb(0x886848))), 1.2);
    for (const double side : bothSides)
        thief.garb.part(fitted(cloth(rgb(0xe0d8c0))))
            .plate({0, -1.1, 0.36}, {{side * 0.36, 0.16}, {side * 0.66, -0.16}, {side * 0.06, -0.24}}, 0.04, 0.02,
                   pitch(-35));
    const Frame coin{{1.08, -0.58, 0.5}, yaw(-10)};
    const Material gilt = fitted(gold()).tinted(all(0.7));
    thief.garb.part(gilt, coin).disc({}, 0.19, 0.03, 0.02).ring({}, 0.18, 0.04).carve().box({}, {0.05, 0.05, 0.1});
    Part& hand = thief.garb.part(skinOf(thief.features), coin);
    hand.curve({-0.05, -0.65, 0.05}, {-0.26, -0.42, 0.1}, {-0.1, -0.18, 0.1}, 0.1, 0.06);
    hand.curve({0.15, -0.6, 0}, {0.3, -0.3, 0}, {0.16, -0.12, -0.06}, 0.1, 0.06).sphere({0.06, -0.66, 0}, 0.2);
    return thief;
}

/// A mass of tight curls, light where they stand out.
void addCurls(Model& model, Vec3 centre, Vec3 radii)
{
    const auto tone = [](Vec3 point, Surface& surface) {
        surface.colour = mix(rgb(0x481810), rgb(0xd06830), square(noise(point * 10)));
    };
    model.part({.blotches = 0, .shine = 0, .wear = 0, .paint = tone})
        .field(Bounds{centre - radii, centre + radii}.grown(0.08), [=](Vec3 point) {
            return (distance::toEllipsoid(point - centre, radii) - 0.13 * (noise(point * 10) - 0.5)) * 0.6;
        });
}

/// Pushed up on the brow.
void addGoggles(Model& model)
{
    const Material brass = fitted(gold()).tinted(all(1.2));
    const Material lens = hollow().glowing([](Vec3 point, double) {
        const double streak = ramp(0.045, 0.025, std::abs(point.y - point.x - 0.08));
        return mix(mix(rgb(0x40c8c0), rgb(0x186070), ramp(-0.15, 0.15, point.y)), rgb(0xe8ffff), streak);
    });
    hoop(model, fitted(cloth(rgb(0x383038))), {{0, 0.55, -0.08}, pitch(-8)}, {0.93, 0.085, 0.92});
    model.part(brass).capsule({-0.1, 0.66, 0.88}, {0.1, 0.66, 0.88}, 0.045);
    for (const double side : bothSides) {
        const Frame cup{{side * 0.33, 0.66, 0.78}, yaw(side * 14) * pitch(-14)};
        model.part(brass, cup).disc({}, 0.25, 0.1, 0.02).ring({0, 0, 0.1}, 0.225, 0.048);
        model.part(lens, cup).disc({0, 0, 0.1}, 0.19, 0.02);
    }
}

/// A tinker, who wants to know how you work.
Sitter quill()
{
    const auto oily = [](Vec3 point, Surface& surface) {
        surface.colour *= mix(1, 0.4, brushStroke(point, {0.32, -0.3}, {0.54, -0.22}, 0.02, 0.045));
    };
    Sitter tinker{.features = {.skin = rgb(0xac7454),
                               .lips = rgb(0xb05450),
                               .eyes = rgb(0x88a838),
                               .brows = rgb(0x381410),
                               .heft = 0.28,
                               .age = 0.12,
                               .nose = {1.15, 0.6},
                               .lipFullness = 1.3,
                               .browWeight = 0.9,
                               .lashes = 1,
                               .marks = oily},
                  .expression = {.frown = -0.2, .browLift = {0.6, 0}, .eyesOpen = {1.25, 1.15}, .smile = {0.7, 0.2}},
                  .backdrop = rgb(0x305880),
                  .turn = -16,
                  .eyeRow = 29};

    addCurls(tinker.headgear, {0, 0.55, -0.15}, {0.84, 0.62, 0.86});
    for (const double side : bothSides)
        addCurls(tinker.headgear, {side * 0.86, 0.72, -0.25}, all(0.44));
    addGoggles(tinker.headgear);
    Part& cog = tinker.headgear.part(fitted(gold()).tinted(all(1.2)), {{0.76, -0.38, 0.1}}).ring({}, 0.085, 0.035);
    for (int tooth = 0; tooth < 6; ++tooth)
        cog.sphere(onCircle(tooth * 60, 0.135), 0.036);

    shoulders(tinker.garb, fitted(cloth(rgb(0x488068))), 1.4);
    Part& scarf = tinker.garb.part(fitted(cloth(rgb(0xe8b840))));
    scarf.ring({0, -1.08, -0.12}, 0.42, 0.1, pitch(108)).ellipsoid({0.42, -1.24, 0.5}, {0.1, 0.2, 0.06}, roll(-45));
    tinker.garb.part(fitted(steel()).tinted(all(0.7)), {{-1.02, -0.5, 0.5}, roll(-12) * yaw(10)})
        .disc({}, 0.23, 0.04, 0.03)
        .box({0, -0.55, 0}, {0.075, 0.5, 0.04}, 0.03)
        .carve()
        .box({0, 0.13, 0}, {0.09, 0.17, 0.1});
    return tinker;
}

void bakeTownsfolk(Sheet& sheet)
{
    addPortrait(sheet, "Champion_Maro", maro());
    addPortrait(sheet, "Champion_Quill", quill());
}

const Recipe recipe("champion-townsfolk", bakeTownsfolk);

} // namespace
} // namespace dm::bake
