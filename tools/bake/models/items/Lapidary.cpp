#include "tools/bake/models/items/Lapidary.h"

#include "tools/bake/maths/Distance.h"

namespace dm::bake::lapidary {

outfitting::Outline radial(int corners, const std::vector<double>& radii)
{
    outfitting::Outline outline;
    for (int i = 0; i < corners; ++i) {
        const Vec3 corner = onCircle(360.0 * i / corners, radii[static_cast<size_t>(i) % radii.size()]);
        outline.push_back({corner.x, corner.y});
    }
    return outline;
}

Model facetedStone(Colour colour, const outfitting::Outline& outline, double bevel)
{
    const Material stone = materials::cloth(colour * 0.35).glowing([=](Vec3 point, double) {
        const double depth = distance::toPolygon(point, outline);
        const Vec3 outward = unit({distance::toPolygon(point + Vec3{1e-4, 0, 0}, outline) - depth,
                                   distance::toPolygon(point + Vec3{0, 1e-4, 0}, outline) - depth, 0});
        const double fire = depth < -bevel ? 0.5 : 0.1 + square(0.5 + 0.5 * dot(outward, {-0.9, 0.43, 0}));
        return colour * fire + all(0.4) * ramp(0.75, 1.1, fire);
    });
    Model model;
    outfitting::addBlade(model.part(stone), outline, 0.002 + bevel * 0.4);
    return model;
}

Model setStone(const Material& metal, Colour colour, const outfitting::Outline& outline, double bevel)
{
    Model model;
    model.place(facetedStone(colour, outline, bevel), {{0, 0, 0.006}});
    Part& rim = model.part(metal);
    Vec2 from = outline.back();
    for (const Vec2 to : outline) {
        rim.capsule({from.x, from.y, 0.006}, {to.x, to.y, 0.006}, 0.009);
        from = to;
    }
    return model;
}

Material burnished(Colour colour, Colour tarnish)
{
    return {.colour = colour, .stain = tarnish, .blotches = 16, .bump = 0.04, .shine = 0.7, .gloss = 28, .metal = 0.5};
}

Material brass()
{
    return burnished(rgb(0xd0b850), rgb(0xa08c38));
}

Material copper()
{
    Material metal = burnished(rgb(0xc86c38), rgb(0xa8542c));
    metal.shine = 0.15;
    return metal;
}

Material silver()
{
    return burnished(rgb(0xb8c8e8), rgb(0x94a4cc));
}

Material glazing(double radius)
{
    return {.shine = 0, .wear = 0, .paint = [=](Vec3 point, Surface& surface) {
                const double across = (point.y - point.x) * 0.707 / radius;
                const double streaks = ramp(0.15, 0.1, std::abs(across - 0.36)) + ramp(0.07, 0.03, std::abs(across));
                surface.colour =
                    mix(mix(rgb(0x3870c0), rgb(0x90d0ff), ramp(-0.9, 0.7, across)), {0.9, 1.1, 1.5}, streaks);
            }};
}

} // namespace dm::bake::lapidary
