// The way out: a ring of runes under a shaft of daylight, with motes rising through it.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr double radius = 1.05;

Flare::Ink drawShaft(Vec2 point, double phase)
{
    const double height = (point.y + 1) / 2;
    const double across = point.x / mix(1, 0.55, height);
    const double rays = noise(Vec3{across * 6, 0, 0} + onCircle(phase * 360, 0.35));
    const double strength = ramp(1, 0.45, std::abs(across)) * ramp(0, 0.1, height) * ramp(1, 0.88, height);
    return {rgb(0xffd0a0) * 1.6, strength * mix(0.3, 0.58, height) * (0.55 + 0.8 * rays)};
}

/// One mote's whole climb. They start at different times, so the loop does not show.
Flare mote(int id)
{
    constexpr Vec2 half{0.12, 0.32};
    const Vec3 centre = yaw(id * 137.5).z * (0.2 + 0.55 * chance(id, 1)) + Vec3{0, 0.35 + 1.2 * chance(id, 2), 0};
    return {centre, half, [=](Vec2 point, double phase) {
                const double age = fraction(phase + chance(id, 3));
                const double away = length((point.x - 0.4 * onCircle(age * 300 + id * 70, 1).x) * half.x,
                                           (point.y - mix(-0.85, 0.85, age)) * half.y);
                return Flare::Ink{rgb(0xfffae0) * 3, ramp(0.032, 0.01, away) * saturate(6 * age * (1 - age))};
            }};
}

/// A stave with two twigs, which lies flat and points away from the middle.
void addRune(Part& part, int id, const Rotation& around)
{
    const auto at = [&](double across, double out) { return around.apply({across * 0.085, 0.035, 0.8 + out * 0.11}); };
    part.capsule(at(0, -1), at(0, 1), 0.016);
    for (const int twig : {0, 1}) {
        const double side = chance(id, twig, 1) < 0.5 ? -1 : 1;
        part.capsule(at(0, twig - 0.5), at(side, twig == 0 ? jitter(id, 2) - 0.2 : 1), 0.015);
    }
}

Model exitCircle()
{
    const Rotation flat = pitch(-90);
    const Material gleam = hollow().glowing([](Vec3 point, double phase) {
        const double chase = onCircle(phase * 360 + std::atan2(point.x, point.z) / radians(0.5), 1).x;
        return mix({1.1, 0.55, 0.08}, {2.2, 1.7, 0.7}, 0.5 + 0.5 * chase);
    });
    Model model;
    model.animate(12, 5).part(cloth(rgb(0x3c342c))).disc({}, radius + 0.06, 0.035, 0.02, flat);
    model.part(gleam).ring({0, 0.035, 0}, radius - 0.03, 0.022, flat).ring({0, 0.035, 0}, 0.58, 0.018, flat);
    for (int i = 0; i < 12; ++i)
        addRune(model.part(gleam), i, yaw(i * 30 + 15));
    const Material pool = hollow().glowing([](Vec3 point, double) {
        const double star = length(point.x, point.z) * (1 + 0.3 * std::cos(8 * std::atan2(point.x, point.z)));
        return mix({0.4, 0.2, 0.04}, {2.4, 2, 1.1}, ramp(0.46, 0.2, star));
    });
    model.part(pool).disc({}, 0.56, 0.04, 0, flat);
    model.flare({{0, projection::wallHeight / 2 - 0.04, 0}, {radius, projection::wallHeight / 2 + 0.06}, drawShaft});
    for (int i = 0; i < 18; ++i)
        model.flare(mote(i));
    return model;
}

const Recipe recipe("floor-ornate-exit-circle",
                    [](Sheet& sheet) { addFloorOrnate(sheet, "Exit_Circle", exitCircle()); });

} // namespace
} // namespace dm::bake
