// A gilt escutcheon on a strapped iron case, under a shackle. Open, the shackle is sprung and the keyhole turned.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr Vec3 centre{0, 1.27, 0};

/// It turns about its right leg, which is the longer.
Model shackle()
{
    constexpr double radius = 0.115;
    constexpr double thickness = 0.034;
    constexpr double shoulder = 0.09;
    Model model;
    model.part(steel().tinted(all(1.3)))
        .ring({-radius, shoulder, 0}, radius, thickness)
        .carve()
        .box({-radius, shoulder - 0.1, 0}, {0.2, 0.1, 0.1})
        .add(steel().tinted(all(1.3)))
        .capsule({0, shoulder, 0}, {0, -0.16, 0}, thickness)
        .capsule({-2 * radius, shoulder, 0}, {-2 * radius, 0.01, 0}, thickness);
    return model;
}

Model lock(bool isOpen)
{
    Model model;
    const Vec3 pivot = centre + Vec3{0.115, 0.245, 0.035};
    model.place(shackle(), isOpen ? Frame{pivot + Vec3{0, 0.1, 0}, yaw(180)} : Frame{pivot});
    Part& box = model.part(blackIron().tinted(all(0.8)), {centre}).box({}, {0.2, 0.245, 0.07}, 0.02);
    for (const double x : bothSides) {
        for (const double y : bothSides) {
            box.add(blackIron())
                .plate({0, y * 0.14, 0},
                       {{x * 0.19, 0.035},
                        {x * 0.28, 0.03},
                        {x * 0.3, 0.065},
                        {x * 0.39, 0},
                        {x * 0.3, -0.065},
                        {x * 0.28, -0.03},
                        {x * 0.19, -0.035}},
                       0.03, 0.01);
            box.add(iron()).sphere({x * 0.31, y * 0.14, 0.025}, 0.021).sphere({x * 0.155, y * 0.2, 0.065}, 0.022);
        }
    }

    Part& shield = model.part(gold(), {centre + Vec3{0, 0, 0.07}});
    const std::vector<Vec2> outline{{0, 0.21},  {0.06, 0.155},   {0.135, 0.145},  {0.125, -0.07},
                                    {0, -0.22}, {-0.125, -0.07}, {-0.135, 0.145}, {-0.06, 0.155}};
    shield.plate({}, outline, 0.025, 0.015).blend(0.02).ellipsoid({}, {0.11, 0.15, 0.055}).blend(0);
    const Rotation turn = roll(isOpen ? 90 : 0);
    const Vec3 barrel{0, isOpen ? 0.02 : 0, 0.05};
    shield.carve(hollow())
        .disc(barrel + turn.apply({0, 0.045, 0}), 0.046, 0.04)
        .plate(barrel, {{0, 0.07}, {0.04, -0.1}, {-0.04, -0.1}}, 0.04, 0, turn);
    return model;
}

void bakeLock(Sheet& sheet)
{
    addWallOrnate(sheet, "Lock", lock(false));
    addWallOrnate(sheet, "Lock_Open", lock(true));
}

const Recipe recipe("fitting-lock", bakeLock);

} // namespace
} // namespace dm::bake
