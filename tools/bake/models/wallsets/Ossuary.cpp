// The abbey's charnel house: chalky limestone, tiers of niches full of bones, small worn tiles, and a vault of ribs.

#include "tools/bake/kinds/WallSet.h"
#include "tools/bake/models/wallsets/Burials.h"
#include "tools/bake/models/wallsets/Lining.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace burials;
using namespace lining;
using namespace materials;
using projection::halfTile;
using projection::wallHeight;

/// Bluer than it looks, since the torch is warm.
Material chalk(int variant = 0, double stretch = 1)
{
    const auto weather = [=](Vec3 point, Surface& surface) {
        const Vec3 own = point + Vec3{0, 0, variant * 5.0};
        const double seep = seamless(point * Vec3{stretch, 1, 1}, {4.5 / stretch, 0.6}, variant);
        const double damp = ramp(0.52, 0.76, seep + 0.22 * ramp(0.5, 0, point.y));
        surface.colour *= mix(all(1), {0.42, 0.47, 0.46}, damp) * (1 - 0.6 * crackAt(own));
        surface.colour *=
            (0.86 + 0.14 * ramp(0.47, 0.5, clouds(own * 4, 4))) * (1 - 0.35 * ramp(0.78, 0.9, noise(own * 42)));
    };
    return {.colour = rgb(0x9ab8b2), .stain = rgb(0x90aca6), .blotches = 9, .bump = 0.3, .shine = 0, .paint = weather};
}

/// One block or tile of a regular bond.
struct Laid {
    int id = 0;
    double inset = 0;
};

Laid ashlarAt(Vec3 point, double halfWidth, int variant)
{
    constexpr double course = 0.3667;
    const double span = halfWidth > 1 ? 0.8 : 0.64;
    const int row = stripe(point.y - 0.76, course);
    const double x = point.x + span * (row % 2 == 0 ? 0.5 : 0);
    const bool isShared = std::abs(stripe(x, span) * span + span / 2 - x + point.x) > halfWidth - 0.1;
    return {row * 31 + (isShared ? 0 : stripe(x, span) + 500 * (variant + 1)),
            std::min(std::abs(repeated(x, span)), std::abs(repeated(point.y - 0.76, course)))};
}

Part& ashlar(Model& model, double halfWidth, int variant)
{
    const auto joints = [=](Vec3 point, Surface& surface) {
        const Laid block = ashlarAt(point, halfWidth, variant);
        const double chip = 0.03 * ramp(0.55, 0.9, noise(point * 13 + all(variant)));
        surface.colour *= (0.8 + 0.3 * chance(block.id)) * mix(0.4, 1, ramp(0.002, 0.011, block.inset - chip));
    };
    Part& wall = slab(model, chalk(variant, halfTile / halfWidth).painted(joints),
                      [=](Vec3 point) { return -0.008 * ramp(0.02, 0, ashlarAt(point, halfWidth, variant).inset); });
    Part& ledges = model.part(chalk(variant + 9, halfTile / halfWidth).tinted(all(1.1)));
    for (const double y : {0.75, 1.87})
        ledges.box({0, y, 0}, {4, 0.032, 0.035}, 0.016);
    ledges.box({0, 0, 0}, {4, 0.11, 0.03}, 0.02);
    return wall;
}

/// The middle is left plain, for whatever hangs there.
Model tombWall(double halfWidth, int variant)
{
    const bool isWide = halfWidth > 1;
    const double inner = halfWidth * (isWide ? 0.94 : 0.92);
    const double flank = isWide ? 0.31 : 0.14;
    Model model;
    Part& wall = ashlar(model, halfWidth, variant);
    int seed = variant * 1000 + (isWide ? 0 : 7000);
    int index = 0;
    for (const double side : bothSides) {
        for (const double y : {0.83, 1.35}) {
            const bool isLit = variant % 2 == 1 && ++index == variant;
            addNiche(model, wall, {{side * (inner - flank), y, 0}, flank, 0.45, seed += 100, isLit});
        }
    }
    const int bays = (isWide ? 2 : 1) + variant % 2;
    const double bay = (inner + 0.05) / bays;
    for (int i = 0; i < bays; ++i)
        addNiche(model, wall, {{(2 * i + 1 - bays) * bay, 0.14, 0}, bay - 0.05, 0.53, seed += 100});
    addNiche(model, wall, {{0, 1.92, 0}, inner, 0.25, seed + 100});
    return model;
}

/// Square tiles laid on the diagonal, pale and dark by turns.
Laid tileAt(Vec3 point, int variant)
{
    constexpr double side = projection::tileSide / 6;
    const double u = point.x + point.y;
    const double v = point.x - point.y;
    const int a = stripe(u, side);
    const int b = stripe(v, side);
    const Vec3 middle{(a + b + 1) * side / 2, (a - b) * side / 2, 0};
    const int own = inwardness(middle) > 0.01 ? a * 37 + b * 911 + variant * 5003 + 40000 : 0;
    return {own * 2 + std::abs(a + b) % 2, 0.707 * std::min(std::abs(repeated(u, side)), std::abs(repeated(v, side)))};
}

Model tiles(int variant)
{
    const auto isLost = [](const Laid& tile) { return tile.id > 1 && chance(tile.id, 3) < 0.05; };
    const auto glaze = [=](Vec3 point, Surface& surface) {
        const Laid tile = tileAt(point, variant);
        const Vec3 own = point + all(tile.id % 53);
        const double dust = ramp(0.5, 0.72, seamless(point, {1.4, 1.4}, variant));
        const Colour face = (tile.id % 2 == 0 ? rgb(0x809c98) : rgb(0x486470)) * (0.72 + 0.45 * chance(tile.id));
        const double whole = isLost(tile) ? 0 : ramp(0.004, 0.016, tile.inset - 0.04 * ramp(0.55, 0.9, noise(own * 9)));
        surface.colour = mix(rgb(0x2c3838) * (0.5 + noise(point * 30)), mix(face, rgb(0x748e8a), dust * 0.6), whole);
        surface.colour *= (0.75 + 0.5 * clouds(own * 9)) * (1 - 0.7 * crackAt(own * 1.5));
    };
    Model model;
    slab(model, {.bump = 0.2, .shine = 0.02, .wear = 0, .paint = glaze}, [=](Vec3 point) {
        const Laid tile = tileAt(point, variant);
        return isLost(tile) ? -0.016 : (0.01 + 0.005 * chance(tile.id, 2)) * ramp(0, 0.03, tile.inset) - 0.016;
    });
    return model;
}

/// A spine runs down the middle, and ribs sweep away from it.
Model vault(int variant)
{
    const auto boneAt = [](Vec3 point) {
        const double x = std::abs(repeated(point.x, projection::tileSide));
        const double rib = std::abs(repeated(point.y - 0.55 * std::cos(x / halfTile * std::numbers::pi), 0.8));
        return std::max(ramp(0.22, 0.06, rib), ramp(0.2, 0.06, x + 0.25 * std::abs(repeated(point.y - 0.55, 0.8))));
    };
    const auto shade = [=](Vec3 point, Surface& surface) { surface.colour *= mix(0.22, 0.75, boneAt(point)); };
    Model model;
    slab(model, chalk(variant + 20).painted(shade), [=](Vec3 point) { return 0.02 * (boneAt(point) - 1); });
    return model;
}

void addSpine(Model& model, Vec3 from, int count, double radius)
{
    for (int i = 0; i < count; ++i) {
        const Vec3 centre = from + Vec3{0, i * 0.13, 0};
        model.part(oldBone(i).tinted(all(0.75)))
            .disc(centre, radius, 0.05, 0.03, pitch(90))
            .blend(0.03)
            .capsule(centre - Vec3{radius * 1.35, 0.02, 0}, centre + Vec3{radius * 1.35, -0.02, 0}, 0.024)
            .capsule(centre, centre + Vec3{0, -0.04, radius * 1.3}, 0.035, 0.02);
    }
}

/// A cluster of shafts, with skulls for a capital.
Model post()
{
    Model model;
    Part& shafts = model.part(chalk());
    for (int i = 0; i < 4; ++i) {
        const Vec3 foot = yaw(45 + i * 90).apply({0, 0, 0.11});
        shafts.capsule(foot, foot + Vec3{0, 1.8, 0}, 0.075);
    }
    Part& rings = model.part(chalk(3)).disc({0, 0.1, 0}, 0.24, 0.11, 0.04, pitch(90));
    for (const double y : {0.26, 0.75, 1.85})
        rings.disc({0, y, 0}, 0.21, 0.035, 0.03, pitch(90));
    rings.box({0, 2.17, 0}, {0.22, 0.06, 0.22}, 0.025);
    model.part(hollow()).capsule({0, 1.9, 0}, {0, 2.1, 0}, 0.11);
    for (int i = -1; i <= 1; ++i)
        model.place(cranium(i), {Vec3{0, 1.89, 0} + yaw(i * 80).apply({0, 0, 0.12}), yaw(i * 70), 1.05});
    return model;
}

/// Two ribs spring from corbels and meet in a vertebra.
Model ribs()
{
    const Material aged = oldBone(1).tinted({0.42, 0.52, 0.56}).painted([](Vec3 point, Surface& surface) {
        surface.colour *= 0.5 + clouds(point * 14);
    });
    Model model;
    for (const double side : bothSides) {
        const Vec3 spring{side * 1.56, 1.3, 0};
        const Vec3 haunch{side * 1.14, 1.97, 0};
        Part& rib = model.part(aged).curve(spring, {side * 1.52, 1.76, 0}, haunch, 0.06, 0.048);
        rib.curve(haunch, {side * 0.76, 2.18, 0}, {0, 2.19, 0}, 0.055, 0.04).blend(0.03);
        for (const Vec3 joint : {spring + Vec3{0, 0.08, 0}, haunch, Vec3{side * 0.17, 2.185, 0}})
            rib.sphere(joint + Vec3{side * 0.025, 0.025, 0}, 0.058).sphere(joint - Vec3{side * 0.025, 0.025, 0}, 0.058);
        model.place(cranium(2), {{side * 1.45, 1.98, 0}, roll(-side * 14), 0.95});
        model.part(chalk().tinted(all(0.16)))
            .plate({0, 0, -0.04}, {{side * 1.62, 1.4}, {side * 1.2, 1.96}, {side * 0.6, 2.2}, {side * 1.62, 2.24}},
                   0.02);
        model.part(chalk())
            .box(spring, {0.12, 0.035, 0.11}, 0.02)
            .capsule(spring - Vec3{0, 0.09, 0}, {side * 1.62, 1, 0}, 0.09, 0.03);
    }
    model.part(aged)
        .box({0, 2.16, 0}, {0.1, 0.075, 0.09}, 0.05)
        .blend(0.04)
        .capsule({0, 2.14, 0.04}, {0, 2.03, 0.08}, 0.04, 0.018);
    return model;
}

Model framePier()
{
    Model model;
    Part& pier = model.part(chalk(4)).box({-1.31, 0.8, 0.13}, {0.33, 0.8, 0.15}, 0.03);
    for (int i = 0; i < 2; ++i)
        addNiche(model, pier, {{-1.28, 0.2 + i * 0.4, 0.3}, 0.2, 0.33, 300 + i});
    model.part(chalk(5))
        .box({-1.3, 0.07, 0.13}, {0.35, 0.08, 0.19}, 0.03)
        .box({-1.3, 1.56, 0.13}, {0.35, 0.05, 0.19}, 0.025);
    return model;
}

/// Skulls take the place of arch stones.
Model frameArch()
{
    constexpr double radius = 1.75;
    constexpr Vec3 centre{0, 1.9 - radius, 0};
    Model model;
    Part& wall =
        model.part(chalk(6)).box({0, 1.92, 0.08}, {halfTile + 0.02, 0.34, 0.1}).carve().disc(centre, radius, 1);
    wall.carve(cloth(rgb(0x202c2e))).ring(centre + Vec3{0, 0, 0.2}, radius + 0.18, 0.125);
    for (int i = -5; i <= 5; ++i) {
        const double angle = i * 6.6;
        model.place(cranium(i + 60), {centre + onCircle(angle, radius + 0.07) + Vec3{0, 0, 0.17}, roll(angle), 1.1});
    }
    for (const double side : bothSides) {
        for (const double lean : bothSides)
            model.place(
                shapes::longBone({side * 1.39 - lean * 0.12, 1.9, 0.2}, {side * 1.39 + lean * 0.12, 2.13, 0.2}, 0.024));
    }
    return model;
}

Model doorButton()
{
    Model model;
    model.part(gem(rgb(0x209870))).disc({}, 0.165, 0.025, 0.015).carve(hollow()).disc({0, 0, 0.03}, 0.135, 0.02);
    model.place(shapes::skull(oldBone(1), light({0.2, 1.6, 0.8})), {{0, 0.01, 0.04}, {}, 1.05});
    return model;
}

/// The leaf runs between two backbones.
Model jamb()
{
    Model model;
    model.part(chalk(7).tinted(all(0.7)))
        .box({0, wallHeight / 2, 0.03}, {0.42, wallHeight / 2, 0.07}, 0.02)
        .carve(hollow())
        .box({0, wallHeight / 2, 0.1}, {0.07, wallHeight, 0.06});
    for (const double side : bothSides) {
        addSpine(model, {side * 0.25, 0.27, 0.13}, 13, 0.085);
        model.place(cranium(3), {{side * 0.25, 1.89, 0.16}, {}, 1.2});
        model.part(chalk(8)).box({side * 0.26, 0.1, 0.1}, {0.18, 0.11, 0.17}, 0.03);
    }
    return model;
}

void bakeOssuary(Sheet& sheet)
{
    constexpr double stretch = 2.5;
    addWallSet(sheet, "Ossuary",
               {.frontWall = [](int variant) { return tombWall(halfTile, variant); },
                .sideWall = [](int variant) { return drawnOut(tombWall(halfTile / stretch, variant), stretch); },
                .floor = tiles,
                .ceiling = vault,
                .wallVariants = 4,
                .floorVariants = 2,
                .post = post(),
                .beam = ribs(),
                .framePier = framePier(),
                .frameArch = frameArch(),
                .doorButton = doorButton(),
                .jamb = jamb()});
}

const Recipe recipe("wallset-ossuary", bakeOssuary);

} // namespace
} // namespace dm::bake
