// Oak planks, strapped and studded, with a ring to each side of the middle.

#include "tools/bake/kinds/DoorLeaf.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

Model woodenDoor()
{
    constexpr double plank = 0.21;
    Model model;
    model.part(hollow()).box({0, 1, -0.06}, {1.1, 1.05, 0.02});
    for (int i = -5; i < 5; ++i) {
        const Material oak =
            wood(rgb(0x96602f) * (0.7 + 0.45 * chance(i, 3))).painted([](Vec3 point, Surface& surface) {
                surface.colour *= mix(0.4, 1, ramp(0, 0.55, point.y + 0.3 * (noise(point * 14) - 0.5)));
            });
        model.part(oak, {{(i + 0.5) * plank, 0, -0.03}, yaw(2 * jitter(i))})
            .box({0, 1.01 + 0.012 * chance(i), 0}, {plank / 2 - 0.006, 1.01, 0.03}, 0.014);
    }
    for (const double side : bothSides) {
        for (const double y : {0.32, 1.52}) {
            Part& strap = model.part(blackIron()).box({side * 0.6, y, 0}, {0.46, 0.062, 0.018}, 0.01);
            strap.plate({side * 0.17, y, 0}, {{-0.15, 0}, {0, 0.115}, {0.15, 0}, {0, -0.115}}, 0.018, 0.008);
            shapes::rivets(strap.add(steel()), {side * 0.17, y, 0.012}, {side * 0.88, y, 0.012}, 5, 0.026);
        }
        model.part(blackIron())
            .disc({side * 0.2, 0.8, 0}, 0.07, 0.016, 0.01)
            .add(gold())
            .sphere({side * 0.2, 0.8, 0.02}, 0.034);
        model.part(gold()).ring({side * 0.2, 0.71, 0.045}, 0.085, 0.017, pitch(-10));
    }
    return model;
}

const Recipe recipe("door-wooden", [](Sheet& sheet) { addDoorLeaf(sheet, "Wooden_Door", woodenDoor()); });

} // namespace
} // namespace dm::bake
