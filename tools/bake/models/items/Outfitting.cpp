#include "tools/bake/models/items/Outfitting.h"

#include "tools/bake/maths/Distance.h"

namespace dm::bake::outfitting {
namespace {

Bounds boundsOf(const Outline& outline, double thickness)
{
    Bounds bounds;
    for (const Vec2 corner : outline)
        bounds.include({{corner.x, corner.y, -thickness}, {corner.x, corner.y, thickness}});
    return bounds;
}

} // namespace

Outline mirrored(Outline half)
{
    for (size_t i = half.size(); i-- > 0;)
        half.push_back({-half[i].x, half[i].y});
    return half;
}

Outline rounded(const Outline& outline)
{
    Outline result;
    Vec2 from = outline.back();
    for (const Vec2 to : outline) {
        for (const double part : {0.25, 0.75})
            result.push_back({mix(from.x, to.x, part), mix(from.y, to.y, part)});
        from = to;
    }
    return result;
}

Part& addBlade(Part& part, const Outline& outline, double thickness)
{
    return part.field(boundsOf(outline, thickness), [=](Vec3 point) {
        const double flat = distance::toPolygon(point, outline);
        return std::max({flat, flat * 0.37 + std::abs(point.z) * 0.92 - 0.002, std::abs(point.z) - thickness});
    });
}

Part& addTurned(Part& part, const Outline& outline, double depth)
{
    return part.field(boundsOf(outline, boundsOf(outline, 0).high.x * depth), [=](Vec3 point) {
        return distance::toPolygon({length(point.x, point.z / depth), point.y, 0}, outline) * std::min(depth, 1.0);
    });
}

Part& addCord(Part& part, const std::vector<Vec3>& points, double radius)
{
    for (size_t i = 1; i < points.size(); ++i)
        part.capsule(points[i - 1], points[i], radius);
    return part;
}

Part& addWrapping(Part& part, double bottom, double top, double radius)
{
    const int turns = std::max(2, stripe(top - bottom, radius * 1.3) + 1);
    for (int i = 0; i < turns; ++i)
        part.ellipsoid({0, mix(bottom, top, i / (turns - 1.0)), 0}, {radius, radius * 0.85, radius});
    return part;
}

Material polishedSteel()
{
    Material metal = materials::steel();
    metal.colour = rgb(0xa8b4cc);
    metal.stain = rgb(0x848ea8);
    metal.metal = 0.7;
    return metal;
}

Material polishedGold()
{
    Material metal = materials::gold();
    metal.colour = rgb(0xf0bc50);
    metal.stain = rgb(0xd09838);
    metal.metal = 0.6;
    return metal;
}

Material hide(Colour colour)
{
    return {.colour = colour, .stain = colour * 0.62, .blotches = 14, .bump = 0.12, .shine = 0.12};
}

Material glossy(Colour colour)
{
    return {.colour = colour, .stain = colour * 0.8, .shine = 0.7, .gloss = 45, .wear = 0.5};
}

ItemPose lying(double floorScale, double turn)
{
    const double across = std::copysign(90.0, turn);
    return {.onFloor = yaw(across - turn) * pitch(-76) * roll(across), .floorScale = floorScale};
}

ItemPose spread(double floorScale, const Rotation& inIcon)
{
    return {.inIcon = inIcon, .onFloor = yaw(-16) * pitch(-84), .floorScale = floorScale};
}

ItemPose standing(double floorScale, const Rotation& inIcon)
{
    return {.inIcon = inIcon, .onFloor = pitch(-18) * inIcon, .floorScale = floorScale};
}

} // namespace dm::bake::outfitting
