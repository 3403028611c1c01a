#include "tools/bake/sculpt/Crag.h"

namespace dm::bake {

Part& addCrag(Part& part, Vec3 radii, double core, int seed)
{
    std::vector<std::pair<Vec3, double>> flakes;
    for (int flake = 0; flake < 36; ++flake) {
        const Vec3 outward = unit({jitter(flake, 1, seed), jitter(flake, 2, seed), jitter(flake, 3, seed)});
        flakes.emplace_back(outward, length(outward * radii) * (core + 0.12 * chance(flake, 4, seed)));
    }
    return part.field({-radii, radii}, [=](Vec3 point) {
        double away = (length(point / radii) - 1) * std::min({radii.x, radii.y, radii.z});
        for (const auto& [outward, offset] : flakes)
            away = smoothMax(away, dot(point, outward) - offset, 0.006);
        return away;
    });
}

void addChip(Model& model, Vec3 centre, double size, Colour colour, int seed)
{
    const Colour tone = colour * (0.6 + 0.6 * chance(seed, 1));
    const Material broken{.colour = tone, .stain = tone * 0.6, .blotches = 12, .bump = 0.3, .wear = 1.4};
    const Frame frame{centre, yaw(50 * jitter(seed, 2)) * roll(25 * jitter(seed, 3))};
    addCrag(model.part(broken, frame), Vec3{1.5, 1, 1.1} * size, 0.6, seed);
}

} // namespace dm::bake
