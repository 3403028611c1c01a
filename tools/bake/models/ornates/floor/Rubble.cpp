// Blocks that have fallen from the ceiling, with a snapped beam among them.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/maths/Distance.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

using namespace materials;

/// A block with its corners knocked off.
void addChunk(Model& model, int id, Vec3 centre, Vec3 half)
{
    const Colour tone = mix(rgb(0x9c9488), rgb(0x80868e), chance(id, 1)) * (0.65 + 0.45 * chance(id, 2));
    const Material broken{.colour = tone, .stain = tone * 0.55, .blotches = 9, .bump = 0.5, .wear = 1.6};
    const Frame frame{centre, yaw(70 * jitter(id, 3)) * roll(26 * jitter(id, 4)) * pitch(20 * jitter(id, 5))};
    model.part(broken, frame).field({-half, half}, [=](Vec3 point) {
        double away = distance::toBox(point, half, 0.01);
        for (int cut = 0; cut < 6; ++cut) {
            const Vec3 normal = unit({jitter(id, cut, 1), chance(id, cut, 2), jitter(id, cut, 3)});
            away = std::max(away, dot(point, normal) - 0.72 * dot(half, absolute(normal)));
        }
        return away;
    });
}

Model rubble()
{
    Model model;
    addChunk(model, 1, {-0.25, 0.13, -0.1}, {0.3, 0.18, 0.2});
    addChunk(model, 2, {0.3, 0.1, 0.05}, {0.24, 0.14, 0.18});
    addChunk(model, 3, {0.04, 0.29, -0.22}, {0.22, 0.13, 0.16});
    addChunk(model, 4, {-0.1, 0.07, 0.42}, {0.17, 0.1, 0.13});
    for (int i = 5; i < 36; ++i) {
        const double spread = chance(i, 6);
        const double size = mix(0.115, 0.03, std::sqrt(spread));
        addChunk(model, i, yaw(i * 137.5).z * (0.5 + 0.55 * spread) + Vec3{0, size * 0.4, 0}, Vec3{1.3, 0.8, 1} * size);
    }
    Part& beam = model.part(wood(rgb(0x70523a)), {{0.48, 0.2, -0.3}, along({-1, 0.55, -0.2})});
    beam.box({0, -0.1, 0}, {0.07, 0.4, 0.07}, 0.012);
    for (int i = 0; i < 3; ++i)
        beam.capsule({(i - 1) * 0.04, 0.28, 0.02}, {(i - 1) * 0.055, 0.42 + 0.14 * chance(i), 0.02}, 0.035, 0.006);
    return model;
}

const Recipe recipe("floor-ornate-rubble", [](Sheet& sheet) { addFloorOrnate(sheet, "Rubble", rubble()); });

} // namespace
} // namespace dm::bake
