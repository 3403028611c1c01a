// A tree's roots, which have broken in at the ceiling: gnarled ones that grip the wall, and a beard of fine ones.

#include "tools/bake/models/ornates/Stains.h"
#include "tools/bake/sculpt/Crag.h"

namespace dm::bake {
namespace {

struct Root {
    Vec3 from;
    double heading = 0; ///< Degrees to the right of straight down.
    double reach = 0;
    double radius = 0;
};

/// Furrowed where it is old and thick, paler toward the tips, and mossy under the ceiling.
Material bark()
{
    const auto furrows = [](Vec3 point, Surface& surface) {
        surface.colour = mix(rgb(0xa89474), rgb(0x7c6448), ramp(0.7, 1.8, point.y)) *
                         (0.35 + 1.1 * ramp(0.2, 0.7, noise(point * Vec3{52, 9, 30})));
        const double moss = ramp(0.58, 0.68, clouds(point * 7) + 0.2 * (point.y - 1.7));
        surface.colour = mix(surface.colour, rgb(0x54703c) * (0.5 + noise(point * 50)), moss);
    };
    return {.blotches = 12, .bump = 0.5, .shine = 0.03, .paint = furrows};
}

/// It wanders down and tapers to nothing. Returns the roots that branch from it.
std::vector<Root> addRoot(Model& model, Root root)
{
    const int steps = 3 + stripe(root.reach, 0.12);
    const int seed = stripe(root.from.x + root.from.y * 5, 0.01);
    const auto girth = [&](int joint) {
        return mix(root.radius, 0.006, std::pow(static_cast<double>(joint) / steps, 0.8)) *
               (1 + 0.16 * jitter(seed, joint, 2));
    };
    std::vector<Root> branches;
    Vec3 at = root.from;
    for (int i = 0; i < steps; ++i) {
        const double swerve = 24 * std::sin(i * 0.9 + seed) + 18 * jitter(seed, i);
        Vec3 next = at + onCircle(180 - root.heading - swerve, root.reach / steps);
        next.z = mix(at.z, girth(i) + 0.02, 0.2);
        model.part(bark()).capsule(at, next, girth(i), girth(i + 1));
        if (i % 3 == 1)
            branches.push_back({next, root.heading + (i % 2 == 0 ? 60 : -60),
                                root.reach * (0.2 + 0.2 * chance(seed, i, 3)), std::max(girth(i) * 0.45, 0.008)});
        root.heading *= 0.86;
        at = next;
    }
    return branches;
}

void addBeard(Model& model)
{
    for (int i = 0; i < 30; ++i) {
        const Vec3 top{0.85 * jitter(i, 1), 2.2, 0.1 + 0.25 * chance(i, 2)};
        const Vec3 tip = top + Vec3{0.05 * jitter(i, 3), -(0.3 + 0.7 * chance(i, 4)) * (1.2 - std::abs(top.x)), 0};
        model.part({.colour = rgb(0xa8987c) * (0.35 + 0.65 * chance(i, 5)), .blotches = 0, .shine = 0, .wear = 0})
            .curve(top, mix(top, tip, 0.5) + Vec3{0.08 * jitter(i, 6), 0, 0}, tip, 0.008, 0.004);
    }
}

Model hangingRoots()
{
    constexpr std::array<Root, 5> roots{{{{-0.3, 2.2, 0.08}, -62, 1.3, 0.07},
                                         {{0.3, 2.2, 0.08}, 66, 1.35, 0.065},
                                         {{-0.14, 2.2, 0.12}, -20, 1.75, 0.095},
                                         {{0.2, 2.2, 0.1}, 22, 1.45, 0.07},
                                         {{0.02, 2.2, 0.2}, 8, 2.1, 0.12}}};
    Model model;
    for (const Root& root : roots) {
        for (const Root& branch : addRoot(model, root))
            addRoot(model, branch);
    }
    addBeard(model);
    for (int i = -4; i <= 4; ++i)
        addChip(model, {i * 0.19, 2.2, 0.1}, 0.15 - 0.018 * std::abs(i), rgb(0x4c3c30), i);
    return model;
}

/// Water has come in with them.
double seepage(Vec3 point)
{
    return 0.5 * ramp(1.25, 0.4, length(point.x, (point.y - 2.2) * 0.55) + 0.3 * noise(point * Vec3{12, 1.2, 0}));
}

const Recipe recipe("ornate-hanging-roots",
                    [](Sheet& sheet) { stains::addStainedWall(sheet, "Hanging_Roots", hangingRoots(), seepage); });

} // namespace
} // namespace dm::bake
