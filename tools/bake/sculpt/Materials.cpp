#include "tools/bake/sculpt/Materials.h"

namespace dm::bake::materials {

Material steel()
{
    return {.colour = rgb(0xa8b0c0),
            .stain = rgb(0x787c88),
            .blotches = 9,
            .bump = 0.04,
            .shine = 0.9,
            .gloss = 40,
            .metal = 0.9};
}

Material iron()
{
    return {.colour = rgb(0x777c88),
            .stain = rgb(0x6b4630),
            .blotches = 11,
            .bump = 0.15,
            .shine = 0.7,
            .gloss = 26,
            .metal = 0.8};
}

Material blackIron()
{
    return {.colour = rgb(0x4e5460),
            .stain = rgb(0x48342c),
            .bump = 0.25,
            .shine = 0.2,
            .gloss = 20,
            .metal = 0.35,
            .wear = 1.6};
}

Material gold()
{
    return {.colour = rgb(0xd8a448),
            .stain = rgb(0x96662a),
            .blotches = 14,
            .bump = 0.06,
            .shine = 0.9,
            .gloss = 26,
            .metal = 0.8};
}

Material bronze()
{
    return {.colour = rgb(0xa87840),
            .stain = rgb(0x4c6a54),
            .blotches = 10,
            .bump = 0.1,
            .shine = 0.6,
            .gloss = 22,
            .metal = 0.7};
}

Material bone()
{
    return {.colour = rgb(0xd9cba6), .stain = rgb(0xa38a5e), .blotches = 14, .bump = 0.15, .shine = 0.15, .gloss = 20};
}

Material leather()
{
    return {.colour = rgb(0x6e4528), .stain = rgb(0x452a1c), .blotches = 18, .bump = 0.2, .shine = 0.08};
}

Material hollow()
{
    return {.colour = rgb(0x060308), .stain = rgb(0x060308), .shine = 0};
}

Material stone()
{
    const auto weather = [](Vec3 point, Surface& surface) {
        const double damp = ramp(0.5, 0.7, clouds(point * Vec3{6, 0.9, 6}));
        const double fromCrack =
            std::abs(clouds(point * 2.6 + all(4)) - 0.5) + 0.04 * ramp(0.25, 0.4, noise(point * 3));
        const double moss =
            ramp(0.64, 0.74, 0.7 * clouds(point * 5) + 0.3 * noise(point * 34) + 0.22 * ramp(0.6, 0, point.y) - 0.06);
        surface.colour *= mix(1, 0.55, damp) * mix(0.35, 1, ramp(0.004, 0.016, fromCrack));
        surface.colour *= (0.7 + 0.6 * clouds(point * 7, 4)) * (1 - 0.45 * ramp(0.76, 0.88, noise(point * 40)));
        surface.colour = mix(surface.colour, mix(rgb(0x2c3820), rgb(0x5c6634), noise(point * 45)), moss * 0.9);
    };
    return {.colour = rgb(0x8e8a82), .stain = rgb(0x7c7a78), .blotches = 9, .bump = 0.3, .wear = 1.5, .paint = weather};
}

Material wood(Colour colour, Vec3 grain)
{
    const auto fibres = [stretch = all(34) - absolute(grain) * 32](Vec3 point, Surface& surface) {
        const double fibre = clouds(point * stretch);
        surface.colour *= (0.4 + 1.2 * fibre) * mix(0.5, 1, ramp(0.005, 0.03, std::abs(fibre - 0.5)));
    };
    return {.colour = colour, .stain = colour * 0.55, .blotches = 3, .bump = 0.12, .shine = 0.06, .paint = fibres};
}

Material cloth(Colour colour)
{
    return {.colour = colour, .stain = colour * 0.65, .blotches = 7, .bump = 0.1, .shine = 0, .wear = 0.6};
}

Material gem(Colour colour)
{
    return Material{.colour = colour, .stain = colour, .shine = 2.5, .gloss = 50, .metal = 0.3}.glowing(
        [colour](Vec3 point, double) { return colour * (0.15 + 0.7 * noise(point * 22)); });
}

Material light(Colour colour)
{
    return hollow().glowing([colour](Vec3, double) { return colour; });
}

} // namespace dm::bake::materials
