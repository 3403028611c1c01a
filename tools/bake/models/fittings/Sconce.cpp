// A gilt ring on a scrolled bracket, from which a torch can be lifted.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/models/items/Brand.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr Vec3 holder{0, 1.36, 0.27};

Model sconce()
{
    Model model;
    Part& plate = model.part(blackIron(), {{0, 1.22, 0}});
    plate.plate({}, {{0, 0.33}, {0.075, 0.2}, {0.06, -0.2}, {0, -0.36}, {-0.06, -0.2}, {-0.075, 0.2}}, 0.035, 0.015);
    for (const double side : bothSides) {
        plate.ring({side * 0.145, 0.11, 0.02}, 0.07, 0.02).ring({side * 0.11, -0.13, 0.02}, 0.045, 0.018);
        plate.curve({side * 0.21, 0.08, 0.02}, {side * 0.17, -0.02, 0.02}, {side * 0.05, -0.06, 0.02}, 0.02, 0.016);
    }
    shapes::rivets(plate.add(gold()), {0, -0.24, 0.035}, {0, 0.23, 0.035}, 2, 0.025);

    Part& arm = model.part(gold().tinted(all(0.85)));
    arm.capsule({0, 1.33, 0}, holder - Vec3{0, -0.02, 0.09}, 0.024)
        .curve({0, 1.05, 0}, {0, 1.0, 0.2}, {0, 1.1, 0.21}, 0.024, 0.02);
    arm.ring({0, 1.12, 0.22}, 0.048, 0.018, pitch(102));
    Part& crown = model.part(gold(), {holder, pitch(12)}).ring({}, 0.1, 0.022, pitch(90));
    for (int i = 0; i < 4; ++i) {
        const Vec3 outward = yaw(i * 90 + 45).z;
        crown.curve(outward * 0.1, outward * 0.11 + Vec3{0, 0.07, 0}, outward * 0.16 + Vec3{0, 0.12, 0}, 0.02, 0.009);
    }
    return model;
}

Model litSconce()
{
    const Frame leaning{holder + Vec3{0, 0.03, 0.005}, pitch(12)};
    Model model = sconce();
    model.place(brand(), leaning);
    const Material embers =
        hollow().glowing([](Vec3 point, double) { return Colour{1.6, 0.26, 0.03} * square(noise(point * 40) + 0.3); });
    model.part(embers, leaning).sphere({0, 0.19, 0}, 0.078);
    return model.place(shapes::flame(leaning.toOuter({0, 0.17, 0}), 0.5));
}

void bakeSconce(Sheet& sheet)
{
    addWallOrnate(sheet, "Sconce_Empty", sconce());
    addWallOrnate(sheet, "Sconce_Lit", litSconce());
}

const Recipe recipe("fitting-sconce", bakeSconce);

} // namespace
} // namespace dm::bake
