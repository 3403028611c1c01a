// The cellars of a castle: rough grey blocks, worn flagstones, oak beams, and arches with a skull for a keystone.

#include "tools/bake/kinds/WallSet.h"
#include "tools/bake/sculpt/Ashlar.h"
#include "tools/bake/sculpt/Masonry.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;
using projection::halfTile;
using projection::wallHeight;

constexpr double springHeight = 1.6;

MasonryStyle blocks(int variant)
{
    return {.courses = {0, 0.4, 0.7, 0.93, 1.27, 1.57, 1.92, wallHeight},
            .tints = {rgb(0x8c8a86), rgb(0x7a828c), rgb(0x948a7a), rgb(0x868278), rgb(0x77757a)},
            .cracked = variant == 3 ? 0.55 : 0.3,
            .moss = variant == 2 ? 0.08 : 0};
}

/// How far inside a repair the point is. Its ends are toothed into the courses, and keep clear of the tile's.
double intoRepair(Vec3 point)
{
    const std::array<double, 3> tops{0.4, 0.7, 0.93};
    const auto course = static_cast<int>(std::ranges::lower_bound(tops, point.y) - tops.begin());
    const double half = 0.85 - 0.22 * course;
    return std::min(half - std::abs(point.x + 0.25 + 0.1 * jitter(course, 2)), tops.back() - point.y);
}

/// The same wall, with a breach at its foot made good in brick.
Model repaired(const Model& stones, double stretch)
{
    const MasonryStyle style{.courses = {0, 0.14, 0.27, 0.4, 0.55, 0.7, 0.82, 0.93, wallHeight},
                             .tints = {rgb(0x7c6454), rgb(0x745c50), rgb(0x806c5c)},
                             .mortar = rgb(0x3c3834),
                             .stoneLength = 0.3,
                             .relief = 0.45,
                             .stretch = stretch,
                             .cracked = 0.1,
                             .moss = -0.06};
    const auto both = std::make_shared<const std::array<Model, 2>>(std::array{stones, masonry(style, 0)});
    const auto nearest = [both](Vec3 point) { return (*both)[intoRepair(point) > 0 ? 1 : 0].nearest(point, 100); };
    const auto paint = [nearest](Vec3 point, Surface& surface) {
        nearest(point).material->paint(point, surface);
        surface.colour *= mix(0.25, 1, ramp(0.005, 0.025, std::abs(intoRepair(point))));
    };
    Model model;
    model.part({.blotches = 0, .wear = 0, .paint = paint}).field(stones.bounds(), [nearest](Vec3 point) {
        return nearest(point).distance;
    });
    return model;
}

/// What is left of a coat of limewash, with a painted frieze. It keeps above where a hidden button would be.
Model plaster(double stretch)
{
    const auto inset = [stretch](Vec3 point) {
        const double ragged = clouds({point.x * 2.4 / stretch, point.y * 2.8, 7}, 4) - 0.5;
        return 0.36 - length((point.x - 0.1) * 0.33, point.y - 1.85) + ragged * 0.7;
    };
    const auto paint = [=](Vec3 point, Surface& surface) {
        const Vec3 flat{point.x / stretch, point.y, 0};
        const double height = point.y - 1.84;
        const double zigzag = std::abs(height - std::abs(repeated(flat.x, 0.28)) + 0.07);
        const bool isFrieze = zigzag < 0.03 || std::abs(std::abs(height) - 0.15) < 0.02;
        const bool isPainted = isFrieze && inset(point) > 0.04 && clouds(flat * 9) < 0.55;
        surface.colour = isPainted ? rgb(0x745c4c) : rgb(0x8c8880);
        surface.colour *= (0.55 + 0.8 * clouds(flat * Vec3{7, 2, 1}, 4)) * mix(0.7, 1, ramp(0.02, 0.05, inset(point)));
        surface.colour *= mix(0.5, 1, ramp(0.002, 0.012, std::abs(clouds(flat * 2.2 + all(3)) - 0.5)));
    };
    Model model;
    model.part({.blotches = 9, .bump = 0.15, .shine = 0, .wear = 0.6, .paint = paint})
        .field({{-1.5, 1.35, -0.06}, {1.5, 2.22, 0.03}}, [inset](Vec3 point) {
            const double face = point.z - 0.026;
            return face > 0.02 ? face
                               : std::max({face, -inset(point) * 0.4, std::abs(point.x) - 1.45,
                                           std::abs(point.y - 1.79) - 0.41});
        });
    return model;
}

/// Four variants are bare stone; the fifth has been repaired, and the sixth was once plastered.
Model aged(Model stones, int variant, double stretch)
{
    if (variant == 4)
        return repaired(stones, stretch);
    if (variant == 5)
        stones.place(plaster(stretch));
    return stones;
}

Model frontWall(int variant)
{
    return aged(masonry(blocks(variant), variant), variant, 1);
}

Model sideWall(int variant)
{
    MasonryStyle style = blocks(variant);
    style.stretch = 2;
    style.stoneLength = 0.52;
    style.relief = 1.25;
    return aged(masonry(style, variant + 10), variant, style.stretch);
}

Model flagstones(int variant, double brightness, double moss)
{
    MasonryStyle style = blocks(0);
    style.courses = {0, 0.72, 1.5, 2.4, projection::tileSide};
    style.stoneLength = 0.72;
    style.relief = 0.8;
    style.moss = moss;
    style.isUpright = false;
    for (Colour& tint : style.tints)
        tint *= brightness;
    return masonry(style, variant);
}

Model post()
{
    Model model;
    block(model, {0, 0.11, 0}, {0.21, 0.12, 0.21});
    block(model, {0, 0.26, 0}, {0.185, 0.035, 0.185});
    for (int i = 0; i < 5; ++i) {
        const double half = 0.15 + 0.012 * chance(i, 4);
        block(model, {0.006 * jitter(i), 0.455 + i * 0.33, 0}, {half, 0.162, half}, 0.035);
    }
    block(model, {0, 1.975, 0}, {0.185, 0.035, 0.185});
    block(model, {0, 2.12, 0}, {0.215, 0.11, 0.215});
    return model;
}

Model beam()
{
    Model model;
    const double y = wallHeight - 0.04;
    const auto matt = [](Vec3, Surface& surface) { surface.shine = 0; };
    model.part(wood(rgb(0x4a3e2e), {1, 0, 0}).painted(matt)).box({0, y, 0}, {halfTile + 0.02, 0.085, 0.12}, 0.025);
    for (const double side : bothSides) {
        model.part(blackIron().tinted(all(0.5)).painted(matt))
            .box({side * 1.15, y, 0}, {0.05, 0.095, 0.132}, 0.012)
            .add(iron())
            .sphere({side * 1.15, y - 0.01, 0.13}, 0.026);
    }
    return model;
}

Model framePier()
{
    constexpr double x = -1.22;
    Model model;
    for (int i = 0; i < 5; ++i)
        block(model, {-1.5, 0.17 + i * 0.345, 0.06}, {0.14, 0.17, 0.1}, 0.02);
    model.part(hollow()).box({-1.33, 0.86, 0.03}, {0.29, 0.86, 0.05});
    block(model, {x, 0.12, 0.1}, {0.3, 0.12, 0.28});
    block(model, {x, 0.28, 0.1}, {0.27, 0.04, 0.245}, 0.035);
    for (int i = 0; i < 3; ++i) {
        Part& drum = block(model, {x, 0.52 + i * 0.39, 0.1}, {0.24, 0.192, 0.2}).carve().blend(0.012);
        for (const double flute : {-0.12, 0.0, 0.12})
            drum.capsule({x + flute, 0.44, 0.315}, {x + flute, 1.38, 0.315}, 0.038);
    }
    block(model, {x, 1.53, 0.1}, {0.265, 0.035, 0.235});
    block(model, {x, springHeight + 0.02, 0.1}, {0.305, 0.055, 0.275}, 0.02);
    return model;
}

Model frameArch()
{
    constexpr double radius = 2.0;
    constexpr Vec3 centre{0, 1.9 - radius, 0};
    Model model;
    model.part(hollow()).box({0, 1.95, 0.03}, {halfTile + 0.02, 0.31, 0.05}).carve().disc(centre, radius + 0.06, 1);
    for (const double side : bothSides) {
        for (int i = 1; i <= 4; ++i) {
            const double angle = side * (i * 7.1 + 1.2);
            const double depth = i % 2 == 0 ? 0.2 : 0.17;
            block(model, centre + onCircle(angle, radius + depth) + Vec3{0, 0, 0.1}, {0.128, depth, depth - 0.02},
                  0.025, angle);
        }
        block(model, {side * 1.42, 1.81, 0.06}, {0.22, 0.14, 0.1}, 0.02);
        block(model, {side * 1.33, 2.11, 0.06}, {0.31, 0.155, 0.1}, 0.02);
        block(model, {side * 0.76, 2.16, 0.06}, {0.255, 0.1, 0.1}, 0.02);
    }
    block(model, {0, 2.06, 0.1}, {0.17, 0.2, 0.2});
    model.place(shapes::skull(bone().tinted(all(0.72))), {{0, 2.05, 0.29}, pitch(8), 1.4});
    return model;
}

Model doorButton()
{
    const Material jewel = gem(rgb(0x20a070)).glowing([](Vec3 point, double) {
        return Colour{0.02, 0.6, 0.36} * (0.06 + ramp(0.11, 0, length(point.x - 0.015, point.y + 0.04))) +
               all(1.5) * ramp(0.024, 0.012, length(point.x + 0.025, point.y - 0.04));
    });
    Model model;
    model.part(gold())
        .box({}, {0.125, 0.155, 0.04}, 0.02)
        .carve(hollow())
        .box({0, 0, 0.05}, {0.085, 0.115, 0.03}, 0.01);
    model.part(jewel).ellipsoid({0, 0, 0.025}, {0.066, 0.094, 0.05});
    return model;
}

/// Two stone ribs, with the iron channel that the leaf runs in between them.
Model jamb()
{
    Model model;
    for (const double side : bothSides) {
        const double x = side * 0.25;
        block(model, {x + side * 0.03, 0.13, 0.1}, {0.19, 0.13, 0.2});
        for (int i = 0; i < 4; ++i)
            block(model, {x, 0.465 + i * 0.42, 0.08}, {0.15, 0.207, 0.16 + 0.01 * jitter(i)});
        block(model, {x + side * 0.03, 2.08, 0.1}, {0.19, 0.15, 0.2});
        Part& rail =
            model.part(blackIron()).box({side * 0.085, wallHeight / 2, 0.2}, {0.028, wallHeight / 2, 0.06}, 0.008);
        shapes::rivets(rail.add(iron()), {side * 0.085, 0.15, 0.255}, {side * 0.085, 2.08, 0.255}, 9, 0.018);
    }
    model.part(hollow()).box({0, wallHeight / 2, 0.03}, {0.34, wallHeight / 2, 0.06});
    model.place(shapes::chain(iron(), {0, 0.05, 0.14}, {0, 2.18, 0.14}, 0.085));
    return model;
}

void bakeKeep(Sheet& sheet)
{
    addWallSet(sheet, "Keep",
               {.frontWall = frontWall,
                .sideWall = sideWall,
                .floor = [](int variant) { return flagstones(variant + 20, 0.72, 0.02); },
                .ceiling = [](int variant) { return flagstones(variant + 30, 0.42, -0.2); },
                .wallVariants = 6,
                .floorVariants = 3,
                .post = post(),
                .beam = beam(),
                .framePier = framePier(),
                .frameArch = frameArch(),
                .doorButton = doorButton(),
                .jamb = jamb()});
}

const Recipe recipe("wallset-keep", bakeKeep);

} // namespace
} // namespace dm::bake
