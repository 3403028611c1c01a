// What the great clock is missing.

#include "tools/bake/models/items/Lapidary.h"

namespace dm::bake {
namespace {

using namespace lapidary;
using namespace materials;
using namespace outfitting;

/// A hand bell with no clapper.
Model silverBell()
{
    Model model;
    Part& bell = model.part(silver());
    addTurned(bell, mirrored({{0.035, 0.08}, {0.07, 0.055}, {0.085, 0}, {0.095, -0.06}, {0.14, -0.125}}));
    bell.paint(silver().tinted({0.3, 0.36, 0.55})).box({0, -0.06, 0}, {0.15, 0.008, 0.15});
    bell.add(silver())
        .ring({0, -0.125, 0}, 0.132, 0.014, pitch(90))
        .sphere({0, 0.09, 0}, 0.03)
        .sphere({0, 0.24, 0}, 0.026);
    bell.carve(cloth(rgb(0x283048))).ellipsoid({0, -0.135, 0}, {0.118, 0.05, 0.118});
    model.part(glossy(rgb(0x3858b8))).capsule({0, 0.11, 0}, {0, 0.195, 0}, 0.018, 0.031);
    return model;
}

/// Twelve teeth and four spokes.
Model cog()
{
    Model model;
    Part& wheel = model.part(polishedGold()).disc({}, 0.16, 0.022, 0.008);
    for (int tooth = 0; tooth < 12; ++tooth)
        wheel.box(onCircle(tooth * 30, 0.175), {0.022, 0.034, 0.022}, 0.008, roll(tooth * 30));
    wheel.carve().disc({}, 0.112, 0.05);
    Part& hub = model.part(polishedGold().tinted(all(0.75))).disc({}, 0.054, 0.034, 0.012);
    hub.box({}, {0.12, 0.02, 0.014}, 0.006).box({}, {0.02, 0.12, 0.014}, 0.006).carve().box({}, {0.02, 0.02, 0.05});
    return model;
}

/// A ribbon of blued steel, coiled about a brass arbor.
Model mainspring()
{
    constexpr double gap = 0.054;
    Model model;
    Part& coil = model.part(burnished(rgb(0x6098f0), rgb(0x5070d8)));
    coil.field({{-0.2, -0.2, -0.03}, {0.2, 0.2, 0.03}}, [](Vec3 point) {
        const double turn = std::atan2(-point.x, -point.y) / radians(360) + 0.5;
        const double radius = length(point.x, point.y);
        const double lap = std::clamp(std::round(radius / gap - turn - 0.3), 0.0, 2.0);
        return 0.7 * (length(radius - gap * (lap + turn + 0.3), std::max(std::abs(point.z) - 0.012, 0.0)) - 0.016);
    });
    coil.box({0.07, gap * 3.3, 0}, {0.085, 0.016, 0.028}, 0.014);
    model.part(polishedGold()).disc({}, 0.036, 0.036, 0.014).ring({0.18, gap * 3, 0}, 0.03, 0.014);
    return model;
}

/// Two pierced wings on a steel pipe, which ends in a square socket.
Model windingKey()
{
    Model model;
    Part& wings = model.part(polishedGold()).blend(0.03).ellipsoid({0, 0.12, 0}, {0.05, 0.07, 0.04});
    for (const double side : bothSides)
        wings.disc({side * 0.125, 0.17, 0}, 0.105, 0.022, 0.018);
    wings.blend(0).carve();
    for (const double side : bothSides)
        wings.disc({side * 0.135, 0.175, 0}, 0.048, 0.06);
    model.part(polishedSteel()).capsule({0, 0.06, 0}, {0, -0.22, 0}, 0.03);
    Part& socket = model.part(polishedGold()).ring({0, 0.03, 0}, 0.034, 0.016, pitch(90));
    socket.box({0, -0.24, 0}, {0.05, 0.055, 0.05}, 0.012).carve(hollow()).box({0, -0.29, 0}, {0.028, 0.04, 0.028});
    model.part(gem(rgb(0x3080f0))).sphere({0, 0.135, 0.03}, 0.026);
    return model;
}

void bakeClockSpares(Sheet& sheet)
{
    addItem(sheet, "Silver_Bell", silverBell(),
            {.inIcon = roll(28) * pitch(-18), .onFloor = pitch(-18), .floorScale = 0.95});
    addItem(sheet, "Cog", cog(), spread(1.05));
    addItem(sheet, "Mainspring", mainspring(), spread(1.1));
    addItem(sheet, "Winding_Key", windingKey(), {.inIcon = roll(45) * pitch(-18), .onFloor = lying(1).onFloor});
}

const Recipe recipe("item-clock-spares", bakeClockSpares);

} // namespace
} // namespace dm::bake
