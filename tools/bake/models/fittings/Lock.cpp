// A gilt escutcheon on a strapped iron case, and the same with a key left in it.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr Vec3 centre{0, 1.27, 0};

Model lock()
{
    Model model;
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
    shield.carve(hollow())
        .disc({0, 0.045, 0.05}, 0.046, 0.04)
        .plate({0, 0, 0.05}, {{0, 0.07}, {0.04, -0.1}, {-0.04, -0.1}}, 0.04);
    return model;
}

Model lockWithKey()
{
    Model model = lock();
    // The key hangs aslant: straight in the hole, it would be seen end on.
    Part& key = model.part(steel().tinted(all(1.4)), {centre + Vec3{0, 0.045, 0.09}, along({0.5, -0.55, 0.67})});
    key.capsule({}, {0, 0.2, 0}, 0.024).ellipsoid({0, 0.17, 0}, {0.042, 0.018, 0.042}).ring({0, 0.29, 0}, 0.082, 0.024);
    return model;
}

void bakeLock(Sheet& sheet)
{
    addWallOrnate(sheet, "Lock", lock());
    addWallOrnate(sheet, "Lock_Open", lockWithKey());
}

const Recipe recipe("fitting-lock", bakeLock);

} // namespace
} // namespace dm::bake
