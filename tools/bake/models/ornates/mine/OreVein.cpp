// Threads of shining blue ore in a band of black rock, which break out in clusters of crystals.

#include "tools/bake/models/ornates/OrnateMotifs.h"
#include "tools/bake/models/ornates/Stains.h"
#include "tools/bake/sculpt/Crag.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace motifs;
using namespace stains;

const std::vector<Stroke>& threads()
{
    static const std::vector<Stroke> strokes{
        jagged(
            {{-1.2, 0.62, 0.002}, {-0.6, 0.84, 0.014}, {0.05, 1.08, 0.024}, {0.62, 1.48, 0.014}, {1.15, 1.72, 0.002}},
            0.11),
        jagged({{-0.95, 0.9, 0.001}, {-0.35, 1.14, 0.009}, {0.3, 1.48, 0.008}, {0.62, 1.86, 0.001}}, 0.11),
        jagged({{-0.5, 0.58, 0.001}, {0.1, 0.92, 0.01}, {0.55, 1.08, 0.008}, {1.0, 1.12, 0.001}}, 0.11)};
    return strokes;
}

double blackened(Vec3 point)
{
    return 0.6 * ramp(0.08 + 0.26 * noise(point * 5), 0.02, toStrokes(point, threads()));
}

/// Six faces, each of one tone with a bright edge, and darkest at the root.
Colour facets(Vec3 point, double /*phase*/)
{
    const double angle = std::atan2(point.x, point.z);
    const double face = std::round(angle / radians(60));
    const double edge = std::abs(repeated(angle, radians(60))) > radians(24) ? 0.22 : 0;
    const double tone =
        (0.5 - 0.24 * std::clamp(face, -1.0, 1.0) + edge) * (0.35 + 0.8 * point.y) + (point.y > 0.74 ? 0.2 : 0);
    return mix({0.004, 0.025, 0.16}, {0.08, 0.45, 1.2}, square(tone) * 1.6) + all(0.7 * ramp(0.75, 1.2, tone));
}

void addCrystal(Model& model, const Frame& frame)
{
    model.part(hollow().glowing(facets), frame).field({{-0.2, 0, -0.2}, {0.2, 1, 0.2}}, [](Vec3 point) {
        const double out = std::max(std::abs(point.z), std::abs(point.z) * 0.5 + std::abs(point.x) * 0.866);
        return std::max({out - 0.11 - 0.05 * point.y, out * 0.87 + (point.y - 1) * 0.49, -point.y});
    });
}

/// Crystals fan out from a socket of broken rock.
void addCluster(Model& model, Vec3 root, double size, int seed)
{
    for (int i = -3; i <= 3; ++i) {
        const Vec3 way = onCircle(i * 29 - 10 + 10 * jitter(i, seed), 1) + Vec3{0, 0, i % 2 == 0 ? 0.3 : 0.8};
        const double reach = size * (1 - 0.13 * std::abs(i)) * (i % 2 == 0 ? 1 : 0.8);
        addCrystal(model, {root + Vec3{i * size * 0.05, 0, 0}, along(way) * yaw(18 * jitter(i, seed, 1)), reach});
    }
    for (int i = -2; i <= 2; ++i)
        addChip(model, root + Vec3{i * 0.2, 0.06 * i - 0.08, 0.06} * size, size * (0.2 - 0.03 * std::abs(i)),
                rgb(0x484c5c), seed + i);
}

Model oreVein()
{
    const Material ore = hollow().glowing([](Vec3 point, double) {
        return mix({0.005, 0.05, 0.25}, {0.2, 0.8, 1.6}, square(ramp(0.25, 0.9, noise(point * 13))));
    });
    Model model;
    model.flare(shapes::halo({0.02, 1.25, 0.1}, 0.7, rgb(0x50b8ff), 0.18));
    model.part(ore).field({{-1.25, 0.5, 0}, {1.2, 1.92, 0.006}}, [](Vec3 point) {
        return point.z > 0.04 ? point.z - 0.006 : std::max(point.z - 0.006, toStrokes(point, threads()));
    });
    for (int i = 0; i < 16; ++i) {
        const double x = (i - 7.5) * 0.13;
        addCrystal(model, {{x, 1.14 + x * 0.48 + 0.2 * jitter(i, 4), 0},
                           along(onCircle(80 * jitter(i, 5), 1) + Vec3{0, 0, 0.6}),
                           0.07 + 0.07 * chance(i, 6)});
    }
    addCluster(model, {0.05, 1.06, 0.02}, 0.52, 10);
    addCluster(model, {-0.6, 0.82, 0.02}, 0.3, 20);
    addCluster(model, {0.64, 1.47, 0.02}, 0.26, 30);
    return model;
}

const Recipe recipe("ornate-ore-vein", [](Sheet& sheet) { addStainedWall(sheet, "Ore_Vein", oreVein(), blackened); });

} // namespace
} // namespace dm::bake
