#include "tools/bake/models/ornates/OrnateMotifs.h"

#include "tools/bake/maths/Distance.h"
#include "tools/bake/sculpt/Ashlar.h"

namespace dm::bake::motifs {

double toStrokes(Vec3 point, const std::vector<Stroke>& strokes)
{
    constexpr Vec3 flat{1, 1, 0};
    double nearest = 1e9;
    for (const Stroke& stroke : strokes) {
        for (size_t i = 1; i < stroke.size(); ++i) {
            const Vec3 edge = (stroke[i] - stroke[i - 1]) * flat;
            const Vec3 offset = (point - stroke[i - 1]) * flat;
            const double part = saturate(dot(offset, edge) / dot(edge, edge));
            nearest = std::min(nearest, length(offset - edge * part) - mix(stroke[i - 1].z, stroke[i].z, part));
        }
    }
    return nearest;
}

Stroke jagged(const Stroke& stroke, double step)
{
    Stroke kinked{stroke.front()};
    for (size_t i = 1; i < stroke.size(); ++i) {
        const Vec3 edge = stroke[i] - stroke[i - 1];
        const Vec3 across = unit({edge.y, -edge.x, 0});
        const int kinks = stripe(length(edge), step);
        const int seed = stripe(stroke[i].x + stroke[i].y * 3, 0.01);
        for (int k = 1; k <= kinks; ++k) {
            const double swerve = (k % 2 == 0 ? 0.42 : -0.42) * step * chance(seed, k);
            const Vec3 at = stroke[i - 1] + edge * ((k + 0.3 * jitter(seed, k, 1)) / (kinks + 1)) + across * swerve;
            kinked.push_back(at * Vec3{1, 1, 1 + 0.45 * jitter(seed, k, 2)});
        }
        kinked.push_back(stroke[i]);
    }
    return kinked;
}

Model fissure(const std::vector<Stroke>& strokes, Colour broken, double lip)
{
    const auto paint = [=](Vec3 point, Surface& surface) {
        const double gap = toStrokes(point, strokes);
        const bool facesLight = toStrokes(point + Vec3{-0.006, 0.008, 0}, strokes) < gap;
        const Colour face = broken * (0.6 + 0.8 * noise(point * 24));
        if (gap > 0)
            surface.colour = face * (facesLight ? 1 : 0.14);
        else
            surface.colour = face * (facesLight && gap > -lip ? 0.13 : 0.008);
    };
    Bounds bounds;
    for (const Stroke& stroke : strokes) {
        for (const Vec3 at : stroke)
            bounds.include({{at.x - at.z - lip, at.y - at.z - lip, 0}, {at.x + at.z + lip, at.y + at.z + lip, 0.006}});
    }
    Model model;
    model.part({.blotches = 0, .shine = 0, .wear = 0, .paint = paint}).field(bounds, [=](Vec3 point) {
        const double above = std::abs(point.z) - 0.006;
        return above > 0.03 ? above : std::max(above, toStrokes(point, strokes) - lip * noise(point * 9));
    });
    return model;
}

Vec3 folded(Vec3 point, int count)
{
    const double angle = repeated(std::atan2(point.x, point.y), radians(360) / count);
    const double radius = length(point.x, point.y);
    return {std::sin(angle) * radius, std::cos(angle) * radius, point.z};
}

double toRays(Vec3 point, int count, double root, double tip)
{
    const Vec3 sector = folded(point, count);
    const double halfBase = root * radians(180) / count;
    return (std::abs(sector.x) * (tip - root) + (sector.y - tip) * halfBase) / length(tip - root, halfBase);
}

Material brass()
{
    return {.colour = rgb(0xe0b050),
            .stain = rgb(0xa87c34),
            .blotches = 7,
            .bump = 0.08,
            .shine = 0.4,
            .gloss = 24,
            .metal = 0.45,
            .wear = 1.5};
}

Model cog(const Material& material, double radius, int teeth, int spokes, double thickness)
{
    const double spacing = radians(360) * radius / teeth;
    const double depth = spacing * 0.28;
    const double reach = radius + depth;
    Model model;
    Part& wheel = model.part(material);
    wheel.field({{-reach, -reach, -thickness}, {reach, reach, thickness}}, [=](Vec3 point) {
        const double out = length(point.x, point.y) - radius;
        const double flank = (std::abs(folded(point, teeth).x) - spacing * 0.24 + out * 0.28) * 0.95;
        const double edge = std::min(out + depth, std::max(flank, out - depth));
        const double rim = std::max(edge, -out - depth - 0.015 - radius * 0.14);
        const double spoke = std::max(std::abs(folded(point, spokes).x) - 0.008 - radius * 0.06, out + depth * 1.5);
        return std::min(distance::toSlab(rim, point.z, thickness, 0.008),
                        distance::toSlab(spoke, point.z, thickness * 0.6, 0.008));
    });
    wheel.disc({}, radius * 0.28, thickness * 1.2, 0.01);
    wheel.add(materials::blackIron()).box({}, {radius * 0.1, radius * 0.1, thickness * 1.6}, 0.005, roll(45));
    return model;
}

void addArch(Model& model, Vec3 centre, double radius, int stones, Vec2 half, Colour tint)
{
    const double halfWidth = radius * radians(90) / stones;
    for (int i = 0; i < stones; ++i) {
        const double angle = 180 * (i + 0.5) / stones - 90;
        block(model, centre + onCircle(angle, radius), {halfWidth * 1.04, half.x, half.y}, 0.015, angle, tint);
    }
}

} // namespace dm::bake::motifs
