#include "tools/bake/render/Lighting.h"

namespace dm::bake {
namespace {

Vec3 normalAt(const Model& model, Vec3 point, double step)
{
    Vec3 slope;
    for (const Vec3 corner : {Vec3{1, -1, -1}, Vec3{-1, -1, 1}, Vec3{-1, 1, -1}, Vec3{1, 1, 1}})
        slope += corner * model.distance(point + corner * step, step * 8);
    return unit(slope);
}

/// 1 in the open, and 0 at the bottom of a hole.
double opennessAt(const Model& model, Vec3 point, Vec3 normal, double size)
{
    double sum = 0;
    for (const double reach : {0.015 * size, 0.04 * size, 0.1 * size})
        sum += saturate(model.distance(point + normal * reach, reach) / (reach * 0.8));
    return ramp(0.08, 1, sum / 3);
}

/// Positive on an edge, and negative in a hollow.
double curvatureAt(const Model& model, Vec3 point, Vec3 normal, double step)
{
    const Vec3 u = unit(cross(normal, {0.1, 1, 0.2})) * step;
    const Vec3 v = cross(normal, u);
    const auto at = [&](Vec3 offset) { return model.distance(point + offset, step * 2); };
    return (at(u) + at(-u) + at(v) + at(-v) - 4 * at({})) / step;
}

/// 1 in full light, with a soft edge.
double sunlightAt(const Model& model, Vec3 point, Vec3 toLight, double size)
{
    constexpr double hardness = 9;
    double light = 1;
    double travelled = 0.012 * size;
    while (travelled < 0.7 * size && light > 0.02) {
        const double room = model.distance(point + toLight * travelled, 0.1 * size);
        light = std::min(light, hardness * room / travelled);
        travelled += std::max(room, 0.008 * size + travelled * 0.05);
    }
    return ramp(0, 1, light);
}

Surface surfaceOf(const Material& material, Vec3 point)
{
    const double blotch = material.blotches > 0 ? clouds(point * material.blotches) : 1;
    Surface surface{mix(material.stain, material.colour, ramp(0.3, 0.58, blotch)), material.shine, material.gloss,
                    material.metal * mix(0.35, 1, ramp(0.3, 0.5, blotch))};
    if (material.paint)
        material.paint(point, surface);
    return surface;
}

Vec3 roughened(Vec3 normal, const Hit& hit)
{
    const Material& material = *hit.nearest.material;
    if (material.bump <= 0)
        return normal;
    const Frame& frame = hit.nearest.part->frame();
    const Vec3 point = frame.toInner(hit.point) * (material.blotches * 1.7);
    const auto at = [&](Vec3 offset) { return clouds(point + offset, 2); };
    const Vec3 slope = frame.rotation.apply(Vec3{at({0.1, 0, 0}), at({0, 0.1, 0}), at({0, 0, 0.1})} - all(at({}))) * 10;
    return unit(normal - (slope - normal * dot(slope, normal)) * material.bump);
}

/// What metal mirrors: a sky with a hard horizon, warm to the left and cold to the right.
Colour skyIn(Vec3 direction, Vec3 toKey, double sunlight)
{
    const double dome = ramp(-0.05, 0.1, direction.y + 0.25 * square(direction.x)) * ramp(1, 0.1, direction.y);
    const double lamp = ramp(0.55, 0.85, dot(direction, toKey)) * mix(0.3, 1, sunlight);
    const double ground = ramp(-0.4, -0.9, direction.y);
    return mix(Colour{0.7, 0.9, 1.25}, {1.3, 1.15, 0.95}, ramp(0.4, -0.4, direction.x)) *
           (0.09 + 0.55 * dome + 0.9 * lamp + 0.12 * ground);
}

} // namespace

Lighting Lighting::torch(Vec3 toKey)
{
    return {.toKey = unit(toKey), .size = 2};
}

Lighting Lighting::studio(double size)
{
    return {unit({-0.55, 0.55, 0.62}), {1.5, 1.2, 0.85}, {0.09, 0.105, 0.18}, {0.24, 0.44, 0.8}, size};
}

Colour shade(const Model& model, const Hit& hit, const Lighting& lighting)
{
    const Material& material = *hit.nearest.material;
    const Vec3 smooth = normalAt(model, hit.point, hit.precision * 0.45);
    const Vec3 normal = roughened(smooth, hit);
    Surface surface = surfaceOf(material, hit.nearest.part->frame().toInner(hit.point));
    if (material.wear > 0) {
        const double curvature = curvatureAt(model, hit.point, smooth, 0.012 * lighting.size);
        surface.colour *=
            std::max(0.15, 1 + 0.55 * material.wear * (ramp(0.2, 1.2, curvature) - ramp(0, -0.7, curvature)));
    }

    const double openness = opennessAt(model, hit.point, smooth, lighting.size);
    const double facing = saturate(dot(normal, lighting.toKey));
    const double sunlight =
        sunlightAt(model, hit.point + smooth * (0.005 * lighting.size), lighting.toKey, lighting.size);
    const double diffuse = (0.36 * ramp(-0.05, 0.45, facing) + 0.74 * square(facing)) * mix(0.1, 1, sunlight);
    Colour colour = surface.colour * (lighting.key * (diffuse * mix(0.45, 1, openness)) +
                                      lighting.fill * (openness * (1.1 + 0.4 * normal.y)));

    if (surface.metal > 0) {
        const Vec3 bounce = hit.ray - normal * (2 * dot(hit.ray, normal));
        colour = mix(colour, colour * 0.3 + surface.colour * skyIn(bounce, lighting.toKey, sunlight) * openness,
                     surface.metal);
    }
    const double highlight = std::pow(saturate(dot(normal, unit(lighting.toKey - hit.ray))), surface.gloss);
    colour += lighting.key * mix(all(1), surface.colour * 1.5 + all(0.15), surface.metal) *
              (surface.shine * sunlight * highlight);
    const double rim =
        ramp(0.2, 0.65, dot(normal, unit({0.85, 0.3, -0.5}))) * openness * saturate(length(surface.colour) * 25);
    return colour + lighting.rim * (surface.colour * 0.6 + all(0.12)) * rim;
}

double shadowOn(const Model& model, Vec3 point, Vec3 normal, const Lighting& lighting)
{
    const double contact = ramp(0.05 * lighting.size, 0, model.distance(point + normal * 0.01, 0.05 * lighting.size));
    const double cast = 1 - sunlightAt(model, point + normal * 0.005, lighting.toKey, lighting.size);
    return 1 - (1 - 0.4 * contact) * (1 - 0.42 * cast);
}

} // namespace dm::bake
