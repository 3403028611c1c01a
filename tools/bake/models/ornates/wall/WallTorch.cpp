// A torch that leans out of an iron basket.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

Model wallTorch()
{
    Model model;
    Part& bracket = model.part(blackIron());
    bracket.plate({0, 1.2, 0}, {{0, 0.27}, {0.11, 0.17}, {0.11, -0.14}, {0, -0.3}, {-0.11, -0.14}, {-0.11, 0.17}}, 0.03,
                  0.015);
    bracket.curve({0, 1.03, 0.02}, {0, 0.98, 0.3}, {0, 1.3, 0.25}, 0.022, 0.018)
        .capsule({0, 1.33, 0.02}, {0, 1.36, 0.24}, 0.018);
    shapes::rivets(bracket.add(iron()), {-0.07, 1.33, 0.03}, {0.07, 1.33, 0.03}, 2, 0.018);

    const Frame leaning{{0, 1.36, 0.3}, pitch(9)};
    Part& basket =
        model.part(blackIron(), leaning).ring({}, 0.06, 0.018, pitch(90)).ring({0, 0.14, 0}, 0.1, 0.02, pitch(90));
    for (int i = 0; i < 6; ++i) {
        const Vec3 outward = yaw(i * 60 + 30).z;
        basket.capsule(outward * 0.06, outward * 0.125 + Vec3{0, 0.22, 0}, 0.014, 0.008);
    }
    model.part(wood(rgb(0x74583a)), leaning).capsule({0, -0.42, 0}, {0, 0.08, 0}, 0.026, 0.046);
    const Material embers =
        hollow().glowing([](Vec3 point, double) { return Colour{1.6, 0.26, 0.03} * square(noise(point * 40) + 0.2); });
    model.part(embers, leaning).sphere({0, 0.14, 0}, 0.075);
    model.place(shapes::flame(leaning.toOuter({0, 0.16, 0}), 0.5));
    return model;
}

const Recipe recipe("ornate-wall-torch", [](Sheet& sheet) { addWallOrnate(sheet, "Wall_Torch", wallTorch()); });

} // namespace
} // namespace dm::bake
