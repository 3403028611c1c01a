// Two iron beasts' heads, each with a black bore between its fangs.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Ashlar.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

Model muzzle()
{
    const Material metal = iron().tinted(all(1.1));
    Model model;
    Part& head = model.part(metal).blend(0.025).ellipsoid({0, 0.03, 0.04}, {0.175, 0.2, 0.11});
    head.ring({0, -0.04, 0.16}, 0.115, 0.032).disc({0, -0.04, 0.1}, 0.13, 0.06).blend(0.006);
    head.carve(hollow()).disc({0, -0.04, 0.2}, 0.1, 0.12);
    for (const double side : bothSides) {
        head.carve(hollow()).ellipsoid({side * 0.078, 0.135, 0.125}, {0.042, 0.024, 0.04}, roll(-side * 25));
        head.add(metal).capsule({side * 0.015, 0.14, 0.14}, {side * 0.14, 0.2, 0.08}, 0.021);
        model.part(cloth(rgb(0xf04020))).sphere({side * 0.075, 0.13, 0.108}, 0.02);
        model.part(bronze()).curve({side * 0.13, 0.14, 0.05}, {side * 0.25, 0.17, 0.1}, {side * 0.22, 0.3, 0.13}, 0.038,
                                   0.008);
        model.part(bone())
            .capsule({side * 0.058, 0.05, 0.185}, {side * 0.05, -0.015, 0.195}, 0.018, 0.006)
            .capsule({side * 0.04, -0.135, 0.185}, {side * 0.036, -0.095, 0.195}, 0.015, 0.006);
    }
    return model;
}

Model launcher()
{
    constexpr double height = 1.3;
    Model model;
    Part& strap = model.part(blackIron()).box({0, height, 0}, {0.5, 0.05, 0.03}, 0.01);
    shapes::rivets(strap.add(iron()), {-0.24, height, 0.03}, {0.24, height, 0.03}, 4, 0.023);
    for (const double side : bothSides) {
        const Vec3 place{side * 0.62, height, 0};
        block(model, place + Vec3{0, 0.03, 0}, {0.26, 0.28, 0.05}, 0.03, 0, all(0.65));
        model.place(muzzle(), {place});
    }
    return model;
}

const Recipe recipe("fitting-launcher", [](Sheet& sheet) { addWallOrnate(sheet, "Launcher", launcher()); });

} // namespace
} // namespace dm::bake
