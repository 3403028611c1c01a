// A war dart: a barbed point, a brass weight and red flights.

#include "tools/bake/kinds/Item.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

using namespace materials;

Model dart()
{
    Model model;
    model.part(wood(rgb(0xc09058))).capsule({0, -0.19, 0}, {0, 0.08, 0}, 0.012);
    model.part(gold()).ellipsoid({0, 0.04, 0}, {0.026, 0.05, 0.026});
    Part& point = model.part(steel().tinted(all(1.3))).capsule({0, 0.09, 0}, {0, 0.22, 0}, 0.016, 0.004);
    point.plate({}, {{0, 0.235}, {0.042, 0.1}, {0, 0.125}, {-0.042, 0.1}}, 0.007, 0.005);
    for (const double angle : {0, 90, 180, 270})
        model.part(cloth(rgb(0xe03028)))
            .plate({}, {{0, -0.04}, {0.052, -0.11}, {0.058, -0.22}, {0, -0.17}}, 0.005, 0.003, yaw(angle));
    return model;
}

const Recipe recipe("item-dart", [](Sheet& sheet) { addItem(sheet, "Dart", dart(), {.floorScale = 1.35}); });

} // namespace
} // namespace dm::bake
