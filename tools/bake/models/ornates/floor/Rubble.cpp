// Blocks that have fallen from the ceiling, with a piece of a column and a snapped beam among them.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/maths/Distance.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

using namespace materials;

/// Pale on top and dark beneath, which parts one stone from the next.
void dust(Vec3 point, Surface& surface)
{
    surface.colour *= mix(0.35, 1.15, ramp(-0.12, 0.1, point.y));
}

/// A block with its corners knocked off.
void addChunk(Model& model, int id, Vec3 centre, Vec3 half)
{
    const Colour tone = mix(rgb(0xe0c8a0), rgb(0xb8b4b0), chance(id, 1)) * (0.65 + 0.5 * chance(id, 2));
    const Material broken{
        .colour = tone, .stain = tone * 0.65, .blotches = 9, .bump = 0.35, .wear = 1.8, .paint = dust};
    const Frame frame{centre, yaw(70 * jitter(id, 3)) * roll(26 * jitter(id, 4)) * pitch(20 * jitter(id, 5))};
    model.part(broken, frame).field({-half, half}, [=](Vec3 point) {
        double away = distance::toBox(point, half, 0.01);
        for (int cut = 0; cut < 6; ++cut) {
            const Vec3 normal = unit({jitter(id, cut, 1), chance(id, cut, 2), jitter(id, cut, 3)});
            away = std::max(away, dot(point, normal) - 0.8 * dot(half, absolute(normal)));
        }
        return away;
    });
}

/// A fluted drum with its base, lying on its side.
void addColumn(Model& model)
{
    const auto flutes = [](Vec3 point, Surface& surface) {
        if (point.z > -0.26 && length(point.x, point.y) > 0.165)
            surface.colour *= mix(0.3, 1, ramp(-0.7, 0.1, std::sin(std::atan2(point.x, point.y) * 11)));
    };
    const Material marble{.colour = rgb(0xece0c8), .stain = rgb(0xb8a888), .bump = 0.25, .wear = 1.5, .paint = flutes};
    model.part(marble, {{0.56, 0.22, 0.3}, yaw(-122) * pitch(-12)})
        .disc({}, 0.19, 0.36, 0.01)
        .disc({0, 0, -0.34}, 0.245, 0.055, 0.035)
        .carve()
        .box({0, 0.14, 0.42}, {0.3, 0.2, 0.1}, 0, pitch(-30));
}

void addBeam(Model& model)
{
    Part& beam = model.part(wood(rgb(0xa86c3c)), {{-0.6, 0.38, -0.15}, along({-1, 0.62, 0.1})});
    beam.box({0, -0.15, 0}, {0.08, 0.4, 0.08}, 0.012).paint(blackIron()).box({0, 0.05, 0}, {0.1, 0.035, 0.1});
    beam.add(wood(rgb(0xf0c888)));
    for (int i = 0; i < 3; ++i)
        beam.capsule({(i - 1) * 0.048, 0.24, 0.04}, {(i - 1) * 0.07, 0.38 + 0.16 * chance(i), 0.04}, 0.035, 0.008);
}

Model rubble()
{
    Model model;
    model.part({.colour = rgb(0x686058), .stain = rgb(0x302c2c), .blotches = 22, .bump = 0.9, .shine = 0})
        .ellipsoid({}, {0.95, 0.1, 0.65});
    addChunk(model, 1, {-0.42, 0.16, 0.15}, {0.29, 0.17, 0.19});
    addChunk(model, 2, {0.25, 0.17, -0.25}, {0.3, 0.18, 0.2});
    addChunk(model, 3, {-0.06, 0.39, -0.22}, {0.27, 0.15, 0.17});
    addChunk(model, 4, {-0.08, 0.1, 0.6}, {0.2, 0.12, 0.14});
    for (int i = 5; i < 27; ++i) {
        const double spread = chance(i, 6);
        const double size = mix(0.14, 0.045, std::sqrt(spread));
        addChunk(model, i, yaw(i * 137.5).z * (0.7 + 0.5 * spread) + Vec3{0, size * 0.5, 0}, Vec3{1.3, 0.8, 1} * size);
    }
    addColumn(model);
    addBeam(model);
    return model;
}

const Recipe recipe("floor-ornate-rubble", [](Sheet& sheet) { addFloorOrnate(sheet, "Rubble", rubble()); });

} // namespace
} // namespace dm::bake
