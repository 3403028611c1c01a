// A pale slab that stands proud of its kerb. Pressed, it lies sunk and dark, and its inlay smoulders.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Ashlar.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr double half = 0.86;

Model pressurePlate(bool isDown)
{
    const Rotation flat = pitch(-90);
    Model model;
    model.part(hollow()).box({}, {half + 0.1, 0.005, half + 0.1});
    for (int side = 0; side < 4; ++side) {
        Model kerb;
        for (int i = -1; i <= 1; ++i)
            block(kerb, {i * 0.67 + 0.07, 0, half + 0.15}, {0.33, 0.03, 0.075}, 0.02, 0, all(0.75));
        model.place(kerb, {{}, yaw(side * 90)});
    }

    const Frame top{{0, isDown ? 0.012 : 0.12, 0}};
    const Material slab = stone().painted([=](Vec3 point, Surface& surface) {
        const Colour worn = rgb(0xa8a090) * (0.55 + 0.9 * clouds(point * 6, 4));
        surface.colour = mix(surface.colour, worn, 0.7) * (isDown ? 0.42 : 1);
    });
    model.part(slab, top).box({0, -0.06, 0}, {half, 0.06, half}, 0.03);

    const Material embers =
        bronze().glowing([](Vec3 point, double) { return Colour{0.75, 0.2, 0.02} * (0.3 + noise(point * 9)); });
    Part& inlay = model.part(isDown ? embers : gold().tinted(all(0.7)), top);
    inlay.ring({0, -0.02, 0}, 0.56, 0.048, flat)
        .plate({}, {{0, 0.36}, {0.1, 0.1}, {0.36, 0}, {0.1, -0.1}, {0, -0.36}, {-0.1, -0.1}, {-0.36, 0}, {-0.1, 0.1}},
               0.016, 0.01, flat);
    for (int corner = 0; corner < 4; ++corner)
        model.part(iron(), top).ellipsoid(yaw(corner * 90).apply({half - 0.15, 0, half - 0.15}), {0.065, 0.03, 0.065});
    return model;
}

void bakePressurePlate(Sheet& sheet)
{
    addFloorOrnate(sheet, "Plate", pressurePlate(false));
    addFloorOrnate(sheet, "Plate_Down", pressurePlate(true));
}

const Recipe recipe("fitting-plate", bakePressurePlate);

} // namespace
} // namespace dm::bake
