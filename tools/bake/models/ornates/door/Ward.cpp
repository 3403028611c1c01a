// A watching eye in a triangle, burning violet on a seal of black stone.

#include "tools/bake/kinds/DoorLeaf.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

Material pulsing(Colour dim, Colour bright)
{
    return hollow().glowing([=](Vec3 point, double phase) {
        return mix(dim, bright, 0.5 + 0.5 * onCircle(phase * 360 - length(point) * 300, 1).x);
    });
}

Model ward()
{
    constexpr Vec3 face{0, 0, 0.03};
    const Material lines = pulsing({0.55, 0.36, 0.9}, {1.9, 1.4, 2.6});
    Model model;
    model.animate(10, 5).flare(shapes::halo(face, 0.52, rgb(0xb058ff), 0.5));
    // The seal keeps the sigil legible on gold and between bars.
    model.part(cloth(rgb(0x1c1428))).disc({}, 0.3, 0.03, 0.015);
    Part& sigil = model.part(lines).ring(face, 0.26, 0.012);
    for (int i = 0; i < 3; ++i) {
        sigil.capsule(face + onCircle(i * 120, 0.33), face + onCircle(i * 120 + 120, 0.33), 0.011);
        sigil.sphere(face + onCircle(i * 120 + 60, 0.26), 0.03);
    }
    Part& eye = model.part(pulsing({0.1, 0.6, 1.2}, {0.7, 1.8, 2.4})).sphere(face, 0.03);
    for (const double lid : bothSides)
        eye.curve(face - Vec3{0.125, 0, 0}, face + Vec3{0, lid * 0.14, 0}, face + Vec3{0.125, 0, 0}, 0.01, 0.01);
    return model;
}

const Recipe recipe("door-ornate-ward", [](Sheet& sheet) { addDoorOrnate(sheet, "Ward", ward()); });

} // namespace
} // namespace dm::bake
