// Two halves of riveted plate, braced below, with rust running from every rail.

#include "tools/bake/kinds/DoorLeaf.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

Material rusty(Colour colour)
{
    const auto rust = [](Vec3 point, Surface& surface) {
        const double belowRail =
            std::max(ramp(0.35, 0.8, point.y) * ramp(0.86, 0.8, point.y), ramp(1.2, 1.66, point.y));
        const double runs = clouds(point * Vec3{15, 1.6, 1}) * 0.6 + clouds(point * 5) * 0.4;
        const double amount = ramp(0.53, 0.74, runs + 0.08 * belowRail + 0.17 * ramp(0.4, 0, point.y));
        surface.colour = mix(surface.colour, mix(rgb(0x382a24), rgb(0x6c4c38), noise(point * 45)), amount * 0.9);
        surface.metal *= 1 - amount;
        surface.shine *= 1 - amount;
    };
    return {.colour = colour,
            .stain = colour * 0.62,
            .blotches = 6,
            .bump = 0.2,
            .shine = 0.1,
            .gloss = 24,
            .metal = 0.4,
            .wear = 2.2,
            .paint = rust};
}

void addHalf(Model& model, double side)
{
    for (int i = 0; i < 4; ++i) {
        const int column = i % 2;
        const Vec3 centre{side * (0.28 + 0.48 * column), i < 2 ? 0.42 : 1.42, -0.03};
        model.part(rusty(rgb(0x5c687c) * (0.8 + 0.4 * chance(i, side > 0 ? 1 : 2))))
            .box(centre, {0.237, i < 2 ? 0.42 : 0.58, 0.03}, 0.014);
    }
    const Material band = rusty(rgb(0x7c8698));
    Part& braces = model.part(band.tinted(all(0.8)));
    for (const double lean : bothSides)
        braces.box({side * 0.5, 0.45, 0}, {0.04, 0.47, 0.025}, 0.012, roll(lean * 52));
    braces.disc({side * 0.5, 0.45, 0}, 0.1, 0.04, 0.02).add(steel()).sphere({side * 0.5, 0.45, 0.025}, 0.052);

    for (const double x : {side * 0.055, side * 0.94}) {
        Part& stile = model.part(band).box({x, 1, 0}, {std::abs(x) < 0.5 ? 0.048 : 0.1, 1.02, 0.035}, 0.014);
        shapes::rivets(stile.add(steel()), {x, 0.27, 0.03}, {x, 1.84, 0.03}, 10, 0.019);
    }
    for (const double y : {0.09, 0.8, 1.64}) {
        Part& rail = model.part(band).box({side * 0.53, y, 0}, {0.523, 0.075, 0.055}, 0.018);
        shapes::rivets(rail.add(steel()), {side * 0.09, y, 0.045}, {side * 0.89, y, 0.045}, 6, 0.03);
    }
    shapes::rivets(model.part(iron()), {side * 0.56, 0.97, 0}, {side * 0.56, 1.47, 0}, 5, 0.018);
}

Model ironDoor()
{
    Model model;
    model.part(hollow()).box({0, 1, -0.06}, {1.1, 1.05, 0.02});
    for (const double side : bothSides)
        addHalf(model, side);
    return model;
}

const Recipe recipe("door-iron", [](Sheet& sheet) { addDoorLeaf(sheet, "Iron_Door", ironDoor()); });

} // namespace
} // namespace dm::bake
