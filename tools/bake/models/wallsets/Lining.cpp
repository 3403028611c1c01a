#include "tools/bake/models/wallsets/Lining.h"

#include "game/view/table/Projection.h"

namespace dm::bake::lining {
namespace {

using projection::tileSide;

constexpr Bounds reach{{-4, -2, -0.6}, {4, tileSide + 2, 0.08}};

/// From the nearest corner of a tile.
Vec3 fromCorner(Vec3 point)
{
    return {repeated(point.x + projection::halfTile, tileSide), repeated(point.y, tileSide), 0};
}

} // namespace

Part& slab(Model& model, const Material& material, Part::Field height)
{
    return model.part(material).field(reach, [heightAt = std::move(height)](Vec3 point) {
        return point.z > 0.2 ? point.z - reach.high.z : (point.z - heightAt(point)) * 0.8;
    });
}

Model drawnOut(const Model& wall, double stretch)
{
    const Vec3 scale{stretch, 1, 0.42};
    const auto source = std::make_shared<const Model>(placed(wall, {}));
    const auto paint = [=](Vec3 point, Surface& surface) {
        const Part::Nearest found = source->nearest(point / scale, 1);
        if (!found.material)
            return;
        const Material& own = *found.material;
        const Vec3 inner = found.part->frame().toInner(point / scale);
        surface = {mix(own.stain, own.colour, ramp(0.3, 0.58, clouds(inner * own.blotches))), own.shine, own.gloss,
                   own.metal * 0.6};
        if (own.paint)
            own.paint(inner, surface);
    };
    const auto glow = [=](Vec3 point, double phase) {
        const Part::Nearest found = source->nearest(point / scale, 1);
        return found.material && found.material->glow
                   ? found.material->glow(found.part->frame().toInner(point / scale), phase)
                   : Colour{};
    };
    Model model;
    model.part({.blotches = 0, .wear = 0.8, .paint = paint, .glow = glow}).field(reach, [=](Vec3 point) {
        return point.z > 0.2 ? point.z - reach.high.z : source->distance(point / scale, 0.5) * scale.z * 1.2;
    });
    return model;
}

double inwardness(Vec3 point)
{
    const Vec3 gap = absolute(fromCorner(point));
    return ramp(0.02, 0.5, gap.x) * ramp(0.02, 0.4, gap.y);
}

double seamless(Vec3 point, Vec2 frequency, int variant)
{
    const Vec3 scale{frequency.x, frequency.y, 1};
    return mix(clouds(absolute(fromCorner(point)) * scale), clouds(Vec3{point.x, point.y, 2.0 + variant * 3} * scale),
               inwardness(point));
}

double crackAt(Vec3 point)
{
    return ramp(0.012, 0.003, std::abs(clouds(point * 2.2, 4) - 0.5)) * ramp(0.5, 0.62, noise(point * 1.7 + all(9)));
}

} // namespace dm::bake::lining
