// What is left of someone who came this way before.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

/// On its back, with the spine along x.
Model ribcage()
{
    Model model;
    model.part(hollow()).ellipsoid({0, 0.02, 0}, {0.24, 0.1, 0.14});
    Part& ribs = model.part(bone());
    for (int i = 0; i < 5; ++i) {
        const double x = (i - 2) * 0.1;
        const double size = 1 - 0.07 * square(i - 1.6);
        for (const double side : bothSides) {
            ribs.curve({x, 0.01, side * 0.17 * size}, {x + 0.01, 0.27 * size, side * 0.27 * size},
                       {x + 0.06, 0.29 * size, side * 0.04}, 0.024, 0.014);
        }
    }
    for (int i = 0; i < 5; ++i)
        ribs.ellipsoid({0.28 + i * 0.062, 0.035, 0.008 * square(i)}, {0.025, 0.04, 0.05});
    return model;
}

Model bones()
{
    Model model;
    model.place(ribcage(), {{0.1, 0, -0.15}, yaw(10)});
    model.place(shapes::skull(bone()), {{-0.4, 0.19, 0.2}, yaw(18) * roll(-16) * pitch(-14), 1.6});
    model.place(shapes::longBone({0.05, 0.04, 0.75}, {0.58, 0.04, 0.35}, 0.03));
    model.place(shapes::longBone({0.12, 0.04, 0.3}, {0.56, 0.1, 0.7}, 0.026));
    model.place(shapes::longBone({-0.92, 0.03, 0.1}, {-0.62, 0.03, -0.35}, 0.026));
    for (int i = 0; i < 6; ++i) {
        const Vec3 at{0.85 * jitter(i, 7), 0.018, 0.6 + 0.3 * jitter(i, 8)};
        model.place(shapes::longBone(at, at + yaw(90 + 60 * jitter(i, 9)).z * 0.09, 0.013));
    }
    return model;
}

const Recipe recipe("floor-ornate-bones", [](Sheet& sheet) { addFloorOrnate(sheet, "Bones", bones()); });

} // namespace
} // namespace dm::bake
