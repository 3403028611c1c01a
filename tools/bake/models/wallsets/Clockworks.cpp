// The inside of the great clock: riveted iron and brass, pipes, wheels sunk in the walls, and fire behind them.

#include "tools/bake/kinds/WallSet.h"
#include "tools/bake/models/wallsets/Lining.h"
#include "tools/bake/models/wallsets/Millwork.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace lining;
using namespace materials;
using namespace millwork;
using projection::halfTile;
using projection::tileSide;
using projection::wallHeight;

/// An opening in a wall's plating, and the wall that it is cut in.
struct Bay {
    Model& model;
    Part& wall;
    Vec3 centre;
    Vec2 half;

    void open(const Material& back) const
    {
        wall.carve(plateIron().tinted(all(0.5))).box(centre, {half.x, half.y, 0.16}, 0.03);
        wall.paint(back).box(centre - Vec3{0, 0, 0.17}, {half.x + 0.02, half.y + 0.02, 0.04});
    }
};

/// Wheels in mesh, which run on behind the plating.
void addTrain(const Bay& bay, int seed)
{
    bay.open(furnace(bay.centre - Vec3{0, bay.half.y, 0}, {bay.half.x * 1.6, bay.half.y * 1.5}, 0.13));
    const bool isTall = bay.half.y > bay.half.x;
    const Vec3 run = isTall ? Vec3{0, 1, 0} : Vec3{1, 0, 0};
    const Vec3 aside = isTall ? Vec3{std::copysign(1.0, bay.centre.x), 0, 0} : Vec3{0, -1, 0};
    const double end = std::max(bay.half.x, bay.half.y);
    const double great = isTall ? 0.29 : 0.42;
    double at = -end - 0.1 * chance(seed, 1);
    for (int i = seed; at < end - 0.1; ++i) {
        const bool isGreat = i % 2 == 0;
        const double radius = isGreat ? great + 0.07 * chance(i) : 0.17 + 0.04 * chance(i);
        const Vec3 centre = bay.centre + run * (at + radius * 0.92) + aside * (isGreat ? radius - 0.2 : -0.06);
        addWheel(bay.model, isGreat ? brass() : copper(), centre - Vec3{0, 0, isGreat ? 0.06 : 0.08}, radius,
                 60 * chance(i, 2));
        at += radius * 1.84;
    }
}

void addPipes(const Bay& bay, int seed)
{
    bay.open(plateIron().tinted(all(0.3)));
    const int count = std::max(2, stripe(bay.half.x, 0.085));
    for (int i = 0; i < count; ++i) {
        const Vec3 middle = bay.centre + Vec3{bay.half.x * ((2 * i + 1.0) / count - 1), 0.1 * jitter(i, seed), -0.07};
        const Vec3 arm{0, bay.half.y + 0.15, 0};
        addPipe(bay.model, (i + seed) % 3 == 0 ? iron() : copper(), middle - arm, middle + arm,
                0.04 + 0.02 * chance(i, seed), 2 + i % 2);
    }
    if (seed % 2 == 0)
        addGauge(bay.model, bay.centre + Vec3{0, 0.14, 0.01}, 0.115, 80 * jitter(seed));
}

void addSlits(const Bay& bay, int /*variant*/)
{
    Part& plate = addPlate(bay.model, plateIron().tinted(all(0.6)), bay.centre, {bay.half.x, bay.half.y, 0.015});
    plate.carve(furnace(bay.centre - Vec3{0, 0.08, 0}, {bay.half.x * 1.6, bay.half.y * 1.2}, 1));
    const int count = std::max(1, stripe(bay.half.x - 0.09, 0.06));
    for (int i = 0; i < count; ++i)
        plate.box(bay.centre + Vec3{(i - (count - 1) / 2.0) * 0.12, 0, 0.055}, {0.026, bay.half.y - 0.13, 0.05}, 0.024);
}

void addHatch(const Bay& bay, int /*variant*/)
{
    addPlate(bay.model, brass().tinted(all(0.45)), bay.centre, {bay.half.x, bay.half.y, 0.018});
}

void addPlating(Model& model, double half, int variant)
{
    const int count = half > 0.5 ? 1 + variant % 3 : 1;
    for (int i = 0; i < count; ++i) {
        const Material plate =
            count == 3 && i == 1 ? brass().tinted(all(0.5)) : plateIron().tinted(all(0.9 + 0.5 * chance(i, variant)));
        addPlate(model, plate, {half * ((2 * i + 1.0) / count - 1), 1.34, 0}, {half / count - 0.006, 0.52, 0.018});
    }
}

/// The middle is plain plate, for whatever hangs there.
Model engineWall(double halfWidth, int variant)
{
    using Fill = void (*)(const Bay&, int);
    constexpr std::array<std::array<Fill, 4>, 4> fills{{{addTrain, addPipes, addHatch, addSlits},
                                                        {addSlits, addTrain, addTrain, nullptr},
                                                        {addPipes, addHatch, addSlits, addTrain},
                                                        {addPipes, addTrain, addTrain, nullptr}}};
    const auto& [left, right, low, secondLow] = fills[static_cast<size_t>(variant)];
    const double inner = halfWidth - 0.09;
    const double flank = halfWidth > 1 ? 0.3 : 0.19;
    Model model;
    Part& wall = slab(model, plateIron().tinted(all(0.6)), [](Vec3) { return 0.0; });
    left({model, wall, {flank - inner, 1.34, 0}, {flank, 0.5}}, variant);
    right({model, wall, {inner - flank, 1.34, 0}, {flank, 0.5}}, variant + 5);
    low({model, wall, {secondLow ? -inner / 2 : 0, 0.41, 0}, {secondLow ? inner / 2 - 0.02 : inner, 0.28}},
        variant + 11);
    if (secondLow)
        secondLow({model, wall, {inner / 2, 0.41, 0}, {inner / 2 - 0.02, 0.28}}, variant + 20);
    addPlating(model, inner - 2 * flank - 0.03, variant);
    for (const double side : bothSides)
        addPlate(model, plateIron(), {side * halfWidth, 1.1, 0}, {0.05, 1.2, 0.022});
    addPlate(model, brass().tinted(all(0.75)), {0, 0.755, 0}, {halfWidth * 2, 0.05, 0.03});
    addPlate(model, plateIron(), {0, 0.06, 0}, {halfWidth * 2, 0.05, 0.03});
    addPipe(model, copper(), {-halfWidth * 2, 2.09, 0.005}, {halfWidth * 2, 2.09, 0.005}, 0.062, 4);
    addPipe(model, brass(), {-halfWidth * 2, 1.94, 0.005}, {halfWidth * 2, 1.94, 0.005}, 0.032, halfWidth > 1 ? 8 : 0);
    return model;
}

/// Tread plate in brass edging. Some plates give way to grilles.
Model deck(int variant)
{
    constexpr double side = tileSide / 3;
    const auto insetAt = [](Vec3 point) {
        return std::min(std::abs(repeated(point.x + halfTile, side)), std::abs(repeated(point.y, side)));
    };
    const auto plateAt = [](Vec3 point) { return stripe(point.x + halfTile, side) + 3 * stripe(point.y, side); };
    const auto isGrille = [=](Vec3 point) {
        return (plateAt(point) == (variant == 0 ? 0 : 5) || plateAt(point) == 8 - 2 * variant) && variant < 2;
    };
    const auto raisedAt = [=](Vec3 point) {
        const double x = repeated(point.x + halfTile, side / 6);
        const double y = repeated(point.y, side / 4);
        if (isGrille(point))
            return ramp(0.034, 0.018, std::min(std::abs(x), std::abs(y) * 0.6));
        return ramp(0.075, 0.04, std::abs(x) * 1.2 + std::abs(y) * 0.7) * ramp(0.09, 0.12, insetAt(point));
    };
    const auto finish = [=](Vec3 point, Surface& surface) {
        const double oil = ramp(0.52, 0.66, seamless(point, {1.5, 1.2}, variant));
        surface.colour *=
            mix(isGrille(point) ? 0.08 : 1.0, 2.5, raisedAt(point)) * (0.8 + 0.4 * chance(plateAt(point), variant));
        if (insetAt(point) < 0.055)
            surface.colour = rgb(0x787048) * mix(0.2, 1, ramp(0.004, 0.02, insetAt(point))) * (0.5 + noise(point * 9));
        surface.colour *= 1 - 0.45 * oil;
        surface.metal = 0.15;
        surface.shine = 0.02;
    };
    Model model;
    slab(model, plateIron().painted(finish),
         [=](Vec3 point) { return 0.009 * (std::max(raisedAt(point), ramp(0.07, 0.05, insetAt(point))) - 1); });
    return model;
}

/// Sooty plates, with pipes running along them.
Model roof(int variant)
{
    Model model;
    slab(model, plateIron().tinted(all(0.3)), [](Vec3) { return -0.03; });
    for (int i = 0; i < 6; ++i) {
        const int row = i / 3;
        addPlate(model, plateIron().tinted(all(0.45 + 0.35 * chance(i, variant))),
                 {(i % 3 - 1) * tileSide / 3, 0.8 + row * halfTile, -0.03}, {0.52, 0.76, 0.015});
    }
    for (const double x : {-0.62, -0.45, 0.45, 0.62})
        addPipe(model, (std::abs(x) > 0.5 ? copper() : brass()).tinted(all(0.55)), {x, -1.6, -0.025}, {x, 4.8, -0.025},
                0.045, 0);
    return model;
}

Model stanchion()
{
    Model model;
    model.part(plateIron()).disc({0, 1.11, 0}, 0.15, 1.11, 0, pitch(90));
    for (int i = 0; i < 4; ++i) {
        const Vec3 foot = yaw(45 + i * 90).apply({0, 0.1, 0.155});
        addPipe(model, copper(), foot, foot + Vec3{0, 2.05, 0}, 0.04, 0);
    }
    for (const double y : {0.3, 0.755, 1.9})
        model.part(brass()).disc({0, y, 0}, 0.21, 0.045, 0.02, pitch(90));
    for (const double y : {0.11, 2.11})
        addPlate(model, plateIron(), {0, y, 0}, {0.21, 0.12, 0.21});
    return model;
}

/// A lattice girder on curved brackets.
Model girder()
{
    Model model;
    for (const double y : {2.21, 2.02})
        model.part(plateIron()).box({0, y, 0}, {halfTile + 0.02, 0.026, 0.08}, 0.01);
    for (int i = 0; i < 16; ++i) {
        const double rise = i % 2 == 0 ? 0.09 : -0.09;
        model.part(brass().tinted(all(0.7)))
            .capsule({i * 0.2 - halfTile, 2.115 - rise, 0.04}, {i * 0.2 - 1.4, 2.115 + rise, 0.04}, 0.02);
    }
    for (const double side : bothSides) {
        addPlate(model, plateIron(), {side * 1.55, 1.11, 0}, {0.05, 1.11, 0.08});
        model.part(plateIron())
            .curve({side * 1.53, 1.5, 0}, {side * 1.48, 1.96, 0}, {side * 1.02, 2.01, 0}, 0.032, 0.032);
        model.part(brass()).ring({side * 1.43, 1.92, 0}, 0.06, 0.018);
    }
    return model;
}

/// A plated pier with a piston beside it.
Model framePier()
{
    Model model;
    model.part(plateIron().tinted(all(0.3))).box({-1.33, 0.95, 0.03}, {0.29, 0.95, 0.05});
    addPlate(model, plateIron(), {-1.19, 1.36, 0.13}, {0.21, 0.54, 0.15});
    Part& foot = addPlate(model, plateIron(), {-1.19, 0.36, 0.13}, {0.21, 0.36, 0.15});
    foot.carve(furnace({-1.19, 0.3, 0}, {0.35, 0.35}, 1));
    for (const double x : {-1.24, -1.14})
        foot.box({x, 0.37, 0.31}, {0.024, 0.23, 0.05}, 0.02);
    addPlate(model, brass(), {-1.19, 0.765, 0.14}, {0.225, 0.05, 0.16});
    addPipe(model, copper(), {-1.51, 0.05, 0.15}, {-1.51, 1.05, 0.15}, 0.08, 3);
    addPipe(model, steel(), {-1.51, 1, 0.15}, {-1.51, 1.85, 0.15}, 0.035, 1);
    return model;
}

/// A lintel of wheels, with a stopped clock in the middle.
Model frameLintel()
{
    Model model;
    model.part(furnace({0, 2, 0}, {1.6, 0.5}, 0.04)).box({0, 2.08, 0.02}, {halfTile, 0.16, 0.03});
    for (const double side : bothSides) {
        for (int i = 0; i < 3; ++i)
            addWheel(model, i % 2 == 0 ? brass() : copper(), {side * (0.33 + i * 0.28), 2.06 + i % 2 * 0.04, 0.1}, 0.14,
                     i * 25);
        addPlate(model, plateIron(), {side * 1.3, 2.07, 0.13}, {0.33, 0.17, 0.17});
        model.part(brass()).plate(
            {0, 0, 0.1}, {{side * 1.0, 1.62}, {side * 0.9, 1.8}, {side * 0.72, 1.9}, {side * 1.0, 1.9}}, 0.06, 0.01);
    }
    addPlate(model, plateIron(), {0, 1.92, 0.12}, {1, 0.05, 0.1});
    addGauge(model, {0, 2.02, 0.26}, 0.17, -25);
    return model;
}

Model doorButton()
{
    Model model;
    addWheel(model, brass(), {0, 0, 0.01}, 0.135, 0);
    model.part(hollow()).disc({0, 0, 0.03}, 0.092, 0.015);
    model.part(gem(rgb(0x40d0c0))).ellipsoid({0, 0, 0.05}, {0.072, 0.072, 0.05});
    return model;
}

/// The rack and pinions that drive the leaf.
Model jamb()
{
    Model model;
    model.part(furnace({0, 0.2, 0}, {1, 1.8}, 0.2)).box({0, wallHeight / 2, 0.04}, {0.3, wallHeight / 2, 0.05});
    for (int i = 0; i < 18; ++i)
        model.part(iron()).box({0, 0.07 + i * 0.122, 0.14}, {0.075, 0.03, 0.04}, 0.012);
    model.part(plateIron()).box({0, wallHeight / 2, 0.11}, {0.045, wallHeight / 2, 0.04});
    for (const double side : bothSides) {
        addPlate(model, plateIron(), {side * 0.27, wallHeight / 2, 0.08}, {0.15, wallHeight / 2, 0.12});
        addWheel(model, brass(), {side * 0.25, 1.25 + side * 0.3, 0.24}, 0.19, 10);
        for (const double y : {0.1, 2.12})
            addPlate(model, brass(), {side * 0.28, y, 0.1}, {0.18, 0.11, 0.14});
    }
    return model;
}

void bakeClockworks(Sheet& sheet)
{
    constexpr double stretch = 2;
    addWallSet(sheet, "Clockworks",
               {.frontWall = [](int variant) { return engineWall(halfTile, variant); },
                .sideWall = [](int variant) { return drawnOut(engineWall(halfTile / stretch, variant), stretch); },
                .floor = deck,
                .ceiling = roof,
                .wallVariants = 4,
                .floorVariants = 3,
                .post = stanchion(),
                .beam = girder(),
                .framePier = framePier(),
                .frameArch = frameLintel(),
                .doorButton = doorButton(),
                .jamb = jamb()});
}

const Recipe recipe("wallset-clockworks", bakeClockworks);

} // namespace
} // namespace dm::bake
