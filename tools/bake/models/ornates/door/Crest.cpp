// The keep's arms, a gold tower on crimson, over crossed swords.

#include "tools/bake/kinds/DoorLeaf.h"
#include "tools/bake/maths/Distance.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

using namespace materials;

Model sword()
{
    Model model;
    model.part(steel().tinted(all(1.3)))
        .plate({}, {{-0.028, 0.3}, {0.028, 0.3}, {0.028, -0.36}, {0, -0.44}, {-0.028, -0.36}}, 0.016, 0.014);
    model.part(leather()).capsule({0, 0.31, 0}, {0, 0.41, 0}, 0.019);
    model.part(gold()).capsule({-0.07, 0.32, 0.01}, {0.07, 0.32, 0.01}, 0.018).sphere({0, 0.425, 0}, 0.028);
    return model;
}

Model crest()
{
    const std::vector<Vec2> shield{{0, 0.245}, {0.2, 0.21},   {0.2, -0.02},   {0.17, -0.13}, {0.1, -0.23},
                                   {0, -0.3},  {-0.1, -0.23}, {-0.17, -0.13}, {-0.2, -0.02}, {-0.2, 0.21}};
    Model model;
    for (const double side : bothSides)
        model.place(sword(), {{0, 0, 0.015}, roll(side * 45)});
    const Bounds bounds{{-0.24, -0.34, 0}, {0.24, 0.28, 0.1}};
    model.part(gold()).field(
        bounds, [=](Vec3 point) { return length(distance::toPolygon(point, shield), point.z - 0.065) - 0.021; });
    model.part(cloth(rgb(0xb01c1c))).plate({0, 0, 0.045}, shield, 0.02);

    Part& tower = model.part(cloth(rgb(0xf0c050)));
    tower.plate({0, 0, 0.065}, {{-0.058, 0.07}, {0.058, 0.07}, {0.08, -0.15}, {-0.08, -0.15}}, 0.012);
    tower.box({0, 0.08, 0.07}, {0.098, 0.024, 0.014});
    for (const double x : {-0.075, 0.0, 0.075})
        tower.box({x, 0.125, 0.07}, {0.023, 0.025, 0.014});
    tower.paint(hollow()).capsule({0, -0.16, 0.075}, {0, -0.09, 0.075}, 0.027).box({0, 0, 0.075}, {0.012, 0.025, 0.02});
    return model;
}

const Recipe recipe("door-ornate-crest", [](Sheet& sheet) { addDoorOrnate(sheet, "Crest", crest()); });

} // namespace
} // namespace dm::bake
