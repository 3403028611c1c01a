// A cluster of cold crystals in a silver crescent.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

/// A pointed prism of six sides. Each facet has a flat tone of its own, which is what makes it read as cut.
void addCrystal(Model& model, const Frame& frame, double height, double radius)
{
    const double shoulder = height - radius * 1.7;
    const auto light = [=](Vec3 point, double phase) {
        constexpr std::array tones{0.3, 0.75, 0.16, 1.0, 0.42, 0.12};
        const auto facet = static_cast<size_t>(stripe(std::atan2(point.x, point.z) + radians(390), radians(60)));
        const double shimmer = 0.12 * onCircle(phase * 360 - point.y * 500, 1).x;
        const double tone = tones[facet % tones.size()] * (0.35 + 0.65 * point.y / height + shimmer);
        return mix({0.015, 0.07, 0.45}, {0.85, 1.5, 2.4}, tone * tone + 0.15 * tone + (point.y > shoulder ? 0.22 : 0));
    };
    model.part(hollow().glowing(light), frame)
        .field({{-radius * 1.2, 0, -radius * 1.2}, {radius * 1.2, height, radius * 1.2}}, [=](Vec3 point) {
            const double out = std::max(std::abs(point.z), std::abs(point.x) * 0.866 + std::abs(point.z) * 0.5);
            const double girth = radius * mix(0.65, 1, saturate(point.y / shoulder));
            return std::max({(out - girth) * 0.95, (out * 1.7 + point.y - height) * 0.5, -point.y});
        });
}

Model moonCrystal()
{
    constexpr Vec3 cup{0, 1.2, 0.24};
    Model model;
    model.animate(8, 6).flare(shapes::halo(cup + Vec3{0, 0.26, 0}, 0.58, rgb(0x70b0ff), 0.42));
    model.part(steel()).disc({0, 1.3, 0}, 0.33, 0.04, 0.03).carve().blend(0.015).disc({0, 1.41, 0}, 0.295, 0.2);
    Part& bracket = model.part(blackIron());
    bracket.plate({0, 0.92, 0}, {{-0.07, 0.08}, {0.07, 0.08}, {0, -0.16}}, 0.035, 0.015);
    bracket.curve({0, 0.9, 0.02}, {0, 0.88, 0.26}, cup, 0.022, 0.03).capsule({0, 1.08, 0}, cup, 0.02);
    bracket.ellipsoid(cup, {0.125, 0.085, 0.125}).add(steel()).ring(cup + Vec3{0, 0.03, 0}, 0.125, 0.018, pitch(90));

    addCrystal(model, {cup, pitch(4) * yaw(12)}, 0.6, 0.078);
    for (int i = 0; i < 5; ++i) {
        const Rotation around = yaw(i * 72 + 68);
        const double height = i == 4 ? 0.24 : 0.33 + 0.1 * chance(i, 2);
        addCrystal(model, {cup + around.z * 0.055, around * pitch(27) * yaw(-i * 72 - 50)}, height, 0.05);
    }
    return model;
}

const Recipe recipe("ornate-moon-crystal", [](Sheet& sheet) { addWallOrnate(sheet, "Moon_Crystal", moonCrystal()); });

} // namespace
} // namespace dm::bake
