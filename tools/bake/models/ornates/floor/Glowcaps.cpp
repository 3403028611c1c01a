// Clumps of spotted mushrooms that give a teal light.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

void addMushroom(Model& model, Vec3 foot, Vec3 lean, double radius)
{
    const auto capLight = [=](Vec3 point, double phase) {
        const Vec3 dome = point / radius;
        const double breath = 0.88 + 0.12 * onCircle(phase * 360 + foot.x * 400, 1).x;
        const Vec3 spot{repeated(std::atan2(dome.x, dome.z) + stripe(dome.y, 0.3), 0.9) * length(dome.x, dome.z),
                        repeated(dome.y - 0.15, 0.3) * 1.3, 0};
        if (dome.y > 0.1 && length(spot) < 0.13)
            return Colour{0.8, 1.6, 1.2} * breath;
        return mix({0.07, 0.85, 0.6}, {0.003, 0.1, 0.13}, ramp(-0.1, 0.55, dome.y)) * breath;
    };
    const Material stem = cloth(rgb(0x90a898)).glowing([=](Vec3 point, double) {
        return Colour{0.04, 0.3, 0.24} * (0.08 + square(point.y / lean.y));
    });
    model.part(stem).curve(foot, foot + lean * Vec3{0.2, 0.6, 0.2}, foot + lean, radius * 0.3, radius * 0.18);
    model.part(cloth(rgb(0x184848)).glowing(capLight), {foot + lean, along(lean + Vec3{0, 0.15, 0})})
        .ellipsoid({}, {radius, radius * 0.75, radius})
        .carve()
        .box({0, -radius, 0}, {radius * 2, radius * 0.95, radius * 2});
}

void addClump(Model& model, Vec3 centre, double size, int count)
{
    Part& moss = model.part({.colour = rgb(0x3c6038), .stain = rgb(0x1c3828), .blotches = 16, .bump = 0.6});
    moss.blend(0.04).ellipsoid(centre, Vec3{0.24, 0.05, 0.24} * size);
    addMushroom(model, centre, Vec3{0.05 * jitter(count), 0.46, 0} * size, 0.21 * size);
    for (int i = 0; i < count; ++i) {
        const Vec3 outward = yaw(i * 137.5 + 75).z * size;
        const double growth = 1 - 0.75 * i / count;
        const Vec3 foot = centre + outward * (0.36 - 0.2 * growth);
        moss.ellipsoid(foot, Vec3{0.14, 0.035, 0.14} * size);
        addMushroom(model, foot, (outward * 0.13 + Vec3{0, 0.27 * size, 0}) * growth, size * (0.025 + 0.11 * growth));
    }
    model.flare(shapes::halo(centre + Vec3{0, 0.3 * size, 0}, 0.65 * size, rgb(0x48e8c0), 0.3));
}

Model glowcaps()
{
    Model model;
    model.animate(6, 10);
    addClump(model, {-0.42, 0, -0.15}, 1.05, 6);
    addClump(model, {0.55, 0, 0.2}, 0.72, 4);
    addClump(model, {0, 0, 0.75}, 0.42, 2);
    return model;
}

const Recipe recipe("floor-ornate-glowcaps", [](Sheet& sheet) { addFloorOrnate(sheet, "Glowcaps", glowcaps()); });

} // namespace
} // namespace dm::bake
