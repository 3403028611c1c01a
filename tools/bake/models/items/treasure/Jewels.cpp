// Amulets and cut stones.

#include "tools/bake/models/items/Outfitting.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;

/// A loop of beads or links that meets at the origin.
Model necklace(const Material& material, int beads, double radius)
{
    Model model;
    Part& loop = model.part(material);
    for (int i = 0; i < beads; ++i) {
        const Vec3 point = onCircle(360.0 * i / beads, 1);
        loop.sphere({point.x * (0.115 + 0.025 * point.y), 0.1 + point.y * 0.1, 0}, radius);
    }
    return model;
}

Model sunAmulet()
{
    constexpr Vec3 sun{0, -0.06, 0.01};
    Model model = necklace(polishedGold(), 30, 0.0115);
    Part& disc = model.part(polishedGold()).disc(sun, 0.066, 0.018, 0.012);
    for (int ray = 0; ray < 8; ++ray)
        disc.capsule(sun + onCircle(ray * 45, 0.06), sun + onCircle(ray * 45, 0.112), 0.02, 0.005);
    model.part(gem(rgb(0xf03018))).sphere(sun + Vec3{0, 0, 0.005}, 0.04);
    return model;
}

Model moonAmulet()
{
    Model model = necklace(polishedSteel(), 30, 0.0115);
    Part& crescent = model.part(polishedSteel().tinted(all(1.3))).ellipsoid({0, -0.085, 0}, {0.095, 0.095, 0.03});
    crescent.carve().disc({0.045, -0.07, 0}, 0.075, 0.05);
    model.part(gem(rgb(0x4890ff))).sphere({0.03, -0.075, 0}, 0.036);
    return model;
}

Model fangNecklace()
{
    Model model;
    model.part(hide(rgb(0xa86438))).ring({}, 0.115, 0.01);
    for (int i = -2; i <= 2; ++i) {
        const double angle = 180 + i * 32;
        const double tip = 0.25 - std::abs(i) * 0.028;
        model.part(bone().tinted(all(1.3)))
            .curve(onCircle(angle, 0.125), onCircle(angle + i * 2, 0.19), onCircle(angle - i * 3, tip), 0.021, 0.005);
    }
    Part& beads = model.part(glossy(rgb(0x30b898)));
    for (int i = 0; i < 6; ++i)
        beads.sphere(onCircle(100 + i * 32, 0.113) + Vec3{0, 0, 0.01}, 0.017);
    return model;
}

/// A flat side of a cut stone, and how brightly light from within leaves by it.
struct Facet {
    Vec3 normal;
    double offset = 0;
    double fire = 0;
};

Model cutStone(Colour colour, const std::vector<Facet>& facets)
{
    const auto facetAt = [=](Vec3 point) {
        return std::ranges::max(facets, {},
                                [=](const Facet& facet) { return dot(point, facet.normal) - facet.offset; });
    };
    const Material stone = cloth(colour * 0.4).glowing([=](Vec3 point, double) {
        const double fire = facetAt(point).fire;
        return colour * fire + all(0.45) * ramp(0.75, 1.1, fire);
    });
    Model model;
    model.part(stone).field({all(-0.15), all(0.15)}, [=](Vec3 point) {
        const Facet facet = facetAt(point);
        return dot(point, facet.normal) - facet.offset;
    });
    return model;
}

/// An oblong with its corners cut, and a broad table.
Model emerald()
{
    std::vector<Facet> facets{{{0, 0, 1}, 0.045, 0.4}, {{0, 0, -1}, 0.02, 0.2}};
    for (int i = 0; i < 8; ++i) {
        const Vec3 outward = onCircle(i * 45, 1);
        const double reach = i % 2 == 1 ? 0.115 : mix(0.085, 0.115, std::abs(outward.y));
        facets.push_back({unit(outward + Vec3{0, 0, 1}), (reach - 0.003) * 0.707,
                          0.16 + square(0.5 + 0.5 * dot(outward, {-0.7, 0.7, 0}))});
    }
    return cutStone(rgb(0x10d0a0), facets);
}

/// A brilliant, seen from the side.
Model sapphire()
{
    std::vector<Facet> facets{{{0, 1, 0}, 0.06, 0.9}};
    for (int i = 0; i < 8; ++i) {
        const Vec3 outward = yaw(i * 45).apply({0, 0, 1});
        facets.push_back({unit(outward + Vec3{0, 0.8, 0}), 0.094, 0.65 - 0.55 * outward.x});
        facets.push_back({unit(outward - Vec3{0, 0.9, 0}), 0.089, 0.32 - 0.3 * outward.x});
    }
    return cutStone(rgb(0x3870f8), facets);
}

void bakeJewels(Sheet& sheet)
{
    addItem(sheet, "Sun_Amulet", sunAmulet(), spread(1.2));
    addItem(sheet, "Moon_Amulet", moonAmulet(), spread(1.2));
    addItem(sheet, "Fang_Necklace", fangNecklace(), spread(1.2));
    addItem(sheet, "Emerald", emerald(), {.inIcon = roll(20), .onFloor = pitch(-70) * roll(60), .floorScale = 1});
    addItem(sheet, "Sapphire", sapphire(), {.inIcon = pitch(12), .onFloor = pitch(-22) * roll(25), .floorScale = 1});
}

const Recipe recipe("item-jewels", bakeJewels);

} // namespace
} // namespace dm::bake
