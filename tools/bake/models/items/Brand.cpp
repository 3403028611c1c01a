#include "tools/bake/models/items/Brand.h"

#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {

Model brand()
{
    using namespace materials;
    Model model;
    model.part(wood(rgb(0xb07c44))).capsule({0, -0.44, 0}, {0, 0.05, 0}, 0.026, 0.042);
    model.part(iron()).ring({0, 0.01, 0}, 0.044, 0.016, pitch(90)).sphere({0, -0.44, 0}, 0.032);
    const Material rags = cloth(rgb(0xd0b888)).painted([](Vec3 point, Surface& surface) {
        surface.colour = mix(surface.colour, rgb(0x40302c), ramp(0.12, 0.22, point.y + 0.06 * noise(point * 40)));
    });
    Part& head = model.part(rags).capsule({0, 0.07, 0}, {0, 0.18, 0}, 0.05, 0.058);
    for (int turn = 0; turn < 4; ++turn)
        head.ring({0, 0.055 + turn * 0.043, 0}, 0.046 + turn * 0.004, 0.023, roll(turn % 2 == 0 ? 14 : -4) * pitch(90));
    return model;
}

} // namespace dm::bake
