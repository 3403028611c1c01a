// The champions who go ahead of the rest.

#include "tools/bake/kinds/portrait/Portrait.h"
#include "tools/bake/maths/Distance.h"

namespace dm::bake {
namespace {

using namespace costume;
using namespace materials;

/// How far a point is outside the opening of a hood: a pointed arch that narrows to the throat.
double fromHoodOpening(Vec3 point)
{
    const double x = std::abs(point.x);
    return smoothMax(smoothMax(x - 0.7, (point.y - 0.8 + x * 0.62) * 0.85, 0.25), (x * 0.9 - point.y - 1.25) * 0.74,
                     0.3);
}

double toHood(Vec3 point)
{
    const double crown = distance::toEllipsoid(point - Vec3{0, 0.14, -0.03}, {0.9, 1.05, 1.13});
    const double peak = distance::toEllipsoid(point - Vec3{0, 0.82, 0.35}, {0.14, 0.3, 0.65});
    const double fall = distance::toEllipsoid(point - Vec3{0, -1, -0.15}, {1.05, 0.6, 0.8});
    const double folds = noise({fromHoodOpening(point) * 6 - point.z * 3.5, point.y * 1.1, point.x});
    const double outside = smoothMin(smoothMin(crown, peak, 0.3), fall, 0.3) - 0.13 * (folds - 0.5);
    return smoothMax(outside, -std::max(fromHoodOpening(point), -0.3 - point.z), 0.06) * 0.7;
}

/// A scout, who has already seen what is round the corner and is not telling.
Sitter kesrin()
{
    const auto stubble = [](Vec3 point, Surface& surface) {
        const double jaw = ramp(-0.4, -0.55, point.y - 0.3 * ramp(0.4, 0.7, std::abs(point.x)));
        surface.colour *= mix(all(1), {0.62, 0.64, 0.68}, jaw);
        surface.colour *= mix(all(1), {0.5, 0.44, 0.48}, ramp(0.1, 0.5, point.y));
        const double beard = brushStroke(point, {0, -0.76}, {0, -0.94}, 0.04, 0.13);
        surface.colour = mix(surface.colour, rgb(0x281c20), beard);
    };
    Sitter scout{.features = {.skin = rgb(0xb48454),
                              .lips = rgb(0x9c5c44),
                              .eyes = rgb(0xc08828),
                              .brows = rgb(0x1c1418),
                              .heft = 0.3,
                              .age = 0.1,
                              .nose = {1.05, 1.3},
                              .lipFullness = 0.65,
                              .browWeight = 1.35,
                              .marks = stubble},
                 .expression = {.frown = 0.6, .browLift = {-0.5, 0.9}, .eyesOpen = {0.6, 0.8}, .smile = {0, 1.2}},
                 .backdrop = rgb(0x705838),
                 .turn = -18,
                 .eyeRow = 27};

    Hair(scout.headgear, scout.features, rgb(0x141018), rgb(0x505870))
        .scalp(0.62)
        .locks({{0.2, 0.8, 0.6}, {0, 0.7, 0.8}, {-0.1, 0.6, 0.8}, {-0.12, 0.3, 0.8}},
               {{-0.2, 0.8, 0.55}, {-0.55, 0.6, 0.6}, {-0.65, 0.2, 0.5}, {-0.6, -0.25, 0.45}}, 4, 0.2, 0.08)
        .lock({{0.2, 0.8, 0.6}, {0.5, 0.6, 0.6}, {0.68, 0.2, 0.45}, {0.62, -0.3, 0.4}}, 0.18);
    const Material wool = fitted(cloth(rgb(0x585078)));
    const auto hem = [](Vec3 point, Surface& surface) {
        const double edge = fromHoodOpening(point);
        const bool isLining = edge < 0.012 && point.z < 0.35;
        surface.colour *= isLining ? 0.1 : mix(1.8, 1, ramp(0.06, 0.09, edge));
    };
    scout.headgear.part(wool.painted(hem)).field({{-1.3, -1.8, -1.3}, {1.3, 1.4, 1.3}}, toHood);

    shoulders(scout.garb, wool.tinted(all(0.7)), 1.6);
    for (int fold = 0; fold < 3; ++fold) {
        const double y = -0.98 - fold * 0.11;
        scout.garb.part(fitted(cloth(rgb(0xa82820))))
            .curve({-0.55, y + 0.1, 0.3}, {fold * 0.15 - 0.1, y - 0.3, 1.05}, {0.55, y + 0.12, 0.3}, 0.08, 0.1);
    }
    const Frame dagger{{-1.05, -0.8, 0.7}, roll(-14)};
    scout.garb.part(fitted(steel()).tinted(all(0.7)), dagger)
        .plate({}, {{-0.11, -0.3}, {0.11, -0.3}, {0.1, 0.35}, {0, 0.7}, {-0.1, 0.35}}, 0.02)
        .paint(fitted(steel()).tinted(all(0.25)))
        .box({0.1, 0.2, 0}, {0.1, 0.6, 0.1});
    scout.garb.part(fitted(gold()), dagger).capsule({-0.2, -0.3, 0.05}, {0.2, -0.3, 0.05}, 0.05);
    scout.garb.part(fitted(leather()), dagger).capsule({0, -0.38, 0.03}, {0, -0.8, 0.03}, 0.09);
    return scout;
}

/// The upper limb of a strung bow.
void addBow(Model& model)
{
    constexpr Vec3 nock{-1.05, -0.15, 0.7};
    model.part(fitted(cloth(rgb(0xd09850))))
        .curve({-1.3, -1.5, 0.7}, {-1.5, -0.6, 0.7}, nock, 0.085, 0.045)
        .curve(nock, {-1.02, -0.06, 0.7}, {-1.18, 0.04, 0.7}, 0.045, 0.03)
        .paint(fitted(cloth(rgb(0xb82820))))
        .box({-1.35, -1.15, 0.7}, {0.2, 0.14, 0.2});
    model.part(fitted(cloth(rgb(0xf0e8d8)))).capsule(nock, {-1.05, -1.5, 0.7}, 0.018);
}

/// An archer of the woods: young, freckled and sure of her aim.
Sitter fennet()
{
    const auto freckles = [](Vec3 point, Surface& surface) {
        const Vec3 half{std::abs(point.x + 0.02), point.y, 0};
        for (const Vec3 spot : {Vec3{0.2, -0.16, 0}, Vec3{0.31, -0.23, 0}, Vec3{0.41, -0.16, 0}, Vec3{0.48, -0.25, 0}})
            surface.colour *= mix(all(1), {0.72, 0.6, 0.52}, ramp(0.034, 0.02, length(half - spot)));
    };
    Sitter archer{.features = {.skin = rgb(0xf4c4a4),
                               .lips = rgb(0xd06058),
                               .eyes = rgb(0x30a080),
                               .brows = rgb(0x682c14),
                               .heft = 0.3,
                               .nose = {0.8, 0.6},
                               .lipFullness = 1.15,
                               .browWeight = 1.05,
                               .lashes = 1,
                               .earPoint = 1,
                               .marks = freckles},
                  .expression = {.frown = 0.3, .browLift = {0.7, 0.2}, .smile = {1.2, 0.8}},
                  .backdrop = rgb(0x486c88),
                  .eyeRow = 27};

    Hair(archer.headgear, archer.features, rgb(0x702410), rgb(0xf89038))
        .scalp(0.62)
        .mane(-0.8)
        .locks({{0.25, 0.75, 0.6}, {0.1, 0.6, 0.8}, {-0.1, 0.5, 0.8}, {-0.35, 0.36, 0.75}},
               {{-0.1, 0.8, 0.5}, {-0.7, 0.7, 0.5}, {-0.8, 0.1, 0.35}, {-0.62, -0.5, 0.35}}, 4, 0.24, 0.09)
        .locks({{0.25, 0.75, 0.6}, {0.5, 0.6, 0.65}, {0.72, 0.2, 0.45}, {0.6, -0.45, 0.4}},
               {{0.3, 0.8, 0.3}, {0.8, 0.7, 0.3}, {0.8, 0.3, 0.2}, {0.85, 0.1, 0.1}}, 3, 0.2, 0.08)
        .locks({{-0.7, 0.3, -0.3}, {-0.85, 0, -0.3}, {-0.8, -0.4, -0.1}, {-0.62, -0.8, 0.1}},
               {{-0.4, 0.2, -0.7}, {-0.5, -0.2, -0.6}, {-0.5, -0.5, -0.3}, {-0.55, -0.8, 0}}, 3, 0.32)
        .braid({{-0.62, -0.5, 0}, {-0.7, -0.8, 0.3}, {-0.75, -1, 0.6}, {-0.7, -1.45, 0.8}}, 8, 0.32);
    const Material felt = fitted(cloth(rgb(0x587c30)));
    const Frame cap{{0, 0.7, -0.05}, roll(9) * pitch(-6)};
    archer.headgear.part(felt, cap).ellipsoid({}, {0.76, 0.5, 0.9}).carve().box({0, -0.4, 0}, {1, 0.36, 1});
    hoop(archer.headgear, felt.tinted(all(0.6)), cap, {0.82, 0.1, 0.96}, 0.05);
    archer.headgear.part(felt.tinted(all(1.5)), cap)
        .blend(0.1)
        .capsule({-0.5, 0.02, 0.62}, {0.2, -0.06, 1.3}, 0.13, 0.03)
        .capsule({0.6, 0.02, 0.55}, {0.2, -0.06, 1.3}, 0.13, 0.03);
    archer.headgear.part(fitted(gold()), cap).sphere({-0.56, 0, 0.76}, 0.09);
    const auto barred = [](Vec3 point, Surface& surface) {
        const double barb = point.y - 1.2 * std::abs(point.x);
        surface.colour = barb > 0.55 ? rgb(0xc83020)
                                     : surface.colour * mix(0.6, 1, ramp(0.01, 0.04, std::abs(repeated(barb, 0.16))));
    };
    archer.headgear.part(fitted(cloth(rgb(0xf0e8d8))).painted(barred), cap * Frame{{-0.58, 0, 0.7}, roll(-66)})
        .plate({}, {{0, 0}, {0.12, 0.2}, {0.13, 0.45}, {0.04, 0.7}, {-0.12, 0.88}, {-0.12, 0.5}, {-0.09, 0.2}}, 0.015);

    shoulders(archer.garb, felt, 1.35);
    hoop(archer.garb, fitted(leather()), {{0, -1.15, -0.15}, pitch(22)}, {0.47, 0.09, 0.52}, 0.04);
    addBow(archer.garb);
    for (int i = 0; i < 3; ++i) {
        const Frame arrow{{0.76 + i * 0.08, -1.35 - i * 0.13, 0.1 + i * 0.1}, roll(8 + i * 9)};
        archer.garb.part(fitted(bone()).tinted(all(0.6)), arrow).capsule({}, {0, 0.95, 0}, 0.025);
        archer.garb.part(fitted(cloth(i == 1 ? rgb(0xe8e0d0) : rgb(0xd83020))), arrow)
            .plate({0, 0.6, 0}, {{0, 0}, {0.1, 0.14}, {0.1, 0.42}, {0, 0.33}, {-0.1, 0.42}, {-0.1, 0.14}}, 0.012);
    }
    return archer;
}

void bakeRovers(Sheet& sheet)
{
    addPortrait(sheet, "Champion_Kesrin", kesrin());
    addPortrait(sheet, "Champion_Fennet", fennet());
}

const Recipe recipe("champion-rovers", bakeRovers);

} // namespace
} // namespace dm::bake
