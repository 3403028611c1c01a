// A gilt lion's head with a ring in its jaws.

#include "tools/bake/kinds/DoorLeaf.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

using namespace materials;

void addMane(Model& model)
{
    model.part(hollow()).disc({0, 0.05, 0}, 0.23, 0.012);
    for (int i = 0; i < 28; ++i) {
        const bool isInner = i % 2 == 1;
        const double angle = i * 360.0 / 28;
        const Vec3 root{0, 0.05, isInner ? 0.06 : 0.02};
        model.part(gold().tinted(isInner ? Colour{0.75, 0.55, 0.4} : Colour{0.55, 0.36, 0.25}))
            .capsule(root + onCircle(angle, isInner ? 0.15 : 0.2), root + onCircle(angle, isInner ? 0.24 : 0.3), 0.04,
                     0.009);
    }
}

Model lionKnocker()
{
    Material gilt = gold().tinted(all(1.15));
    gilt.metal = 0.4;
    gilt.shine = 0.4;
    Model model;
    addMane(model);
    Part& face = model.part(gilt).blend(0.03).ellipsoid({0, 0.07, 0.07}, {0.135, 0.135, 0.08});
    face.blend(0.015).capsule({0, 0.1, 0.135}, {0, 0.025, 0.175}, 0.022, 0.032).sphere({0, -0.095, 0.12}, 0.042);
    for (const double side : bothSides) {
        face.add(gilt).blend(0.004).ellipsoid({side * 0.043, -0.018, 0.16}, {0.05, 0.036, 0.04});
        face.capsule({side * 0.025, 0.108, 0.145}, {side * 0.098, 0.14, 0.11}, 0.017);
        face.carve(hollow()).ellipsoid({side * 0.062, 0.088, 0.14}, {0.036, 0.019, 0.035}, roll(-side * 20));
        model.part(light(rgb(0xff5020))).sphere({side * 0.058, 0.084, 0.118}, 0.012);
        model.part(gilt)
            .sphere({side * 0.115, 0.185, 0.1}, 0.04)
            .carve(hollow())
            .sphere({side * 0.115, 0.18, 0.14}, 0.025);
        model.part(bone()).capsule({side * 0.045, -0.045, 0.18}, {side * 0.04, -0.09, 0.185}, 0.013, 0.006);
    }
    model.part(hollow())
        .plate({0, 0.02, 0.2}, {{-0.04, 0.016}, {0.04, 0.016}, {0, -0.03}}, 0.012)
        .ellipsoid({0, -0.062, 0.15}, {0.06, 0.024, 0.025});
    model.part(steel()).ring({0, -0.185, 0.12}, 0.12, 0.021, pitch(12));
    return model;
}

const Recipe recipe("door-ornate-lion-knocker",
                    [](Sheet& sheet) { addDoorOrnate(sheet, "Lion_Knocker", lionKnocker()); });

} // namespace
} // namespace dm::bake
