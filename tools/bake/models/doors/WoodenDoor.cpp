// Weathered oak planks, rotten at the foot, on forked and studded hinges, with a ring to each side of the middle.

#include "tools/bake/kinds/DoorLeaf.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr double plankWidth = 0.21;

/// Damp creeps up the grain, so that no level line shows where the colour changes.
Material oak(int plank)
{
    return wood(rgb(0x80603c) * (0.7 + 0.5 * chance(plank, 3))).painted([plank](Vec3 point, Surface& surface) {
        const double fibre = noise({point.x * 45, point.y * 1.5, plank * 3.0});
        const Vec3 knot{0.05 * jitter(plank, 5), 0.5 + 1.3 * chance(plank, 6), 0};
        const double fromKnot = length(point.x - knot.x, (point.y - knot.y) * 0.45);
        surface.colour *= mix(0.3, 1, ramp(-0.1, 0.7, point.y + 0.7 * (fibre - 0.5))) * (0.7 + 0.6 * fibre);
        surface.colour *= 1 - 0.65 * ramp(0.06, 0.01, fromKnot) * (0.65 + 0.35 * std::cos(fromKnot * 190));
        surface.colour *= mix(0.6, 1, ramp(0.1, 0.06, std::abs(point.x)));
    });
}

void addPlank(Model& model, int plank)
{
    const double split = 0.05 * jitter(plank, 8);
    model.part(oak(plank), {{(plank + 0.5) * plankWidth, 0, -0.03}, yaw(5 * jitter(plank))})
        .box({0, 1.01 + 0.02 * chance(plank), 0}, {plankWidth / 2 - 0.006, 1.01, 0.03}, 0.014)
        .carve(hollow())
        .capsule({split, 0, 0.025}, {split * 0.6, 0.12 + 0.5 * square(chance(plank, 9)), 0.03}, 0.026, 0.003);
}

Model hinge(double side)
{
    Model model;
    Part& strap = model.part(blackIron().tinted(all(0.6)));
    strap.plate({},
                {{side * 1.06, 0.075},
                 {side * 0.3, 0.04},
                 {side * 0.2, 0.07},
                 {side * 0.06, 0},
                 {side * 0.2, -0.07},
                 {side * 0.3, -0.04},
                 {side * 1.06, -0.075}},
                0.022, 0.01);
    for (const double up : bothSides) {
        const Vec3 flip{side, up, 1};
        strap.curve(Vec3{0.78, 0.04, 0} * flip, Vec3{0.7, 0.26, 0} * flip, Vec3{0.52, 0.22, 0} * flip, 0.03, 0.023);
        strap.curve(Vec3{0.52, 0.22, 0} * flip, Vec3{0.42, 0.16, 0} * flip, Vec3{0.53, 0.125, 0} * flip, 0.023, 0.02);
    }
    shapes::rivets(strap.add(steel()), {side * 0.2, 0, 0.016}, {side * 0.88, 0, 0.016}, 5, 0.022);
    return model;
}

Model woodenDoor()
{
    Model model;
    model.part(hollow()).box({0, 1, -0.06}, {1.1, 1.05, 0.02});
    for (int plank = -5; plank < 5; ++plank)
        addPlank(model, plank);
    for (const double side : bothSides) {
        for (const double y : {0.38, 1.48})
            model.place(hinge(side), {{0, y, 0}});
        shapes::rivets(model.part(blackIron()), {side * 0.525, 0.93, 0}, {side * 0.945, 0.93, 0}, 3, 0.026);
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
