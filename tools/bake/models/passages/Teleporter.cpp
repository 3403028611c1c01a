// A slate dais between four crystal horns. While it works, its lines burn blue under a column of rising light.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr double radius = 1.0;
constexpr double top = 0.06;
constexpr Vec2 columnHalf{radius, 1.2};
constexpr double columnMiddle = 0.98;

Flare::Ink drawColumn(Vec2 point, double phase)
{
    const double bulge = std::sqrt(std::max(0.0, 1 - square(point.x)));
    const double height = columnMiddle + point.y * columnHalf.y;
    const double around = std::asin(std::clamp(point.x, -1.0, 1.0));
    // Its foot follows the near edge of the ring.
    const double body =
        ramp(0, 0.1, height - top + 0.2 * bulge) * ramp(2.18, 1.1, height) * ramp(1, 0.95, std::abs(point.x));
    const double rays = noise(Vec3{around * 7, height * 0.5, 0} + pitch(90).apply(onCircle(phase * 360, 0.5)));
    double ribbons = 0;
    for (const double way : bothSides) {
        const double wave = fraction(height / 0.95 + way * around * 0.2 + 0.1 * bulge - phase + way * 0.25);
        ribbons += (way > 0 ? 1 : 0.5) * ramp(0.62, 0.97, wave) * ramp(1, 0.97, wave) * (0.3 + rays);
    }
    const double veil = 0.08 + 0.3 * square(1 - bulge) + 0.3 * square(rays) * ramp(1.8, 0, height);
    return {mix(rgb(0x2c78ff) * 1.3, rgb(0x70d8ff) * 1.7, saturate(ribbons * ribbons)), body * (veil + 0.4 * ribbons)};
}

/// A four-pointed spark that rises and fades.
Flare spark(int id)
{
    constexpr Vec2 half{0.08, 0.3};
    const Vec3 centre = yaw(id * 137.5).z * (0.25 + 0.65 * chance(id, 1)) + Vec3{0, 0.4 + 1.3 * chance(id, 2), 0};
    return {centre, half, [=](Vec2 point, double phase) {
                const double age = fraction(phase + chance(id, 3));
                const double star =
                    std::sqrt(std::abs(point.x) * half.x) + std::sqrt(std::abs(point.y - mix(-0.7, 0.7, age)) * half.y);
                return Flare::Ink{rgb(0xe0f8ff) * 3, ramp(0.29, 0.17, star) * saturate(5 * age * (1 - age))};
            }};
}

Model dais(const Material& inlay, const Material& crystal)
{
    const Rotation flat = pitch(-90);
    Model model;
    model.part(stone()).disc({}, radius + 0.2, top - 0.02, 0.02, flat);
    model.part(cloth(rgb(0x2c3444))).disc({}, radius + 0.04, top, 0.015, flat);
    model.part(inlay).ring({0, top, 0}, radius - 0.05, 0.024, flat).ring({0, top, 0}, 0.3, 0.022, flat);
    for (int i = 0; i < 8; ++i) {
        const auto point = [](int number) { return yaw(number * 45).z * (radius - 0.08) + Vec3{0, top, 0}; };
        model.part(inlay).capsule(point(i), point(i + 3), 0.015);
    }
    for (int i = 0; i < 4; ++i) {
        const Frame frame{yaw(45 + i * 90).z * (radius + 0.22), yaw(45 + i * 90)};
        model.part(stone(), frame).box({0, 0.06, 0}, {0.14, 0.07, 0.14}, 0.025);
        model.part(bronze(), frame).curve({0, 0.12, 0}, {0, 0.3, 0.1}, {0, 0.4, -0.02}, 0.085, 0.04);
        model.part(crystal, frame)
            .capsule({0, 0.43, -0.03}, {0, 0.48, -0.05}, 0.03, 0.062)
            .capsule({0, 0.48, -0.05}, {0, 0.63, -0.11}, 0.062, 0.008);
    }
    return model;
}

Model active()
{
    const Material gleam = hollow().glowing([](Vec3 point, double phase) {
        const double pulse = onCircle((phase + length(point.x, point.z)) * 360, 1).x;
        return mix({0.06, 0.4, 1.5}, {0.7, 1.7, 2.4}, 0.5 + 0.5 * pulse);
    });
    Model model = dais(gleam, gleam);
    model.animate(8, 3).flare({{0, columnMiddle, 0}, columnHalf, drawColumn});
    for (int i = 0; i < 16; ++i)
        model.flare(spark(i));
    return model;
}

void bakeTeleporter(Sheet& sheet)
{
    const Material dull{.colour = rgb(0x38588c), .stain = rgb(0x243860), .shine = 0.6, .gloss = 30};
    addFloorOrnate(sheet, "Teleporter_Idle", dais(steel(), dull));
    addFloorOrnate(sheet, "Teleporter_Active", active());
}

const Recipe recipe("passage-teleporter", bakeTeleporter);

} // namespace
} // namespace dm::bake
