// The best of the abbey's larder and still room.

#include "tools/bake/models/items/Lapidary.h"

namespace dm::bake {
namespace {

using namespace lapidary;
using namespace materials;
using namespace outfitting;

/// A round of layered sponge with a slice gone, under running honey.
Model honeyCake()
{
    const Material baked = cloth(rgb(0xa86430)).painted([](Vec3 point, Surface& surface) {
        if (point.y > 0.025 + 0.028 * std::sin(std::atan2(point.x, point.z) * 11))
            surface = {.colour = rgb(0xf8b020), .shine = 0.8, .gloss = 30};
    });
    const Material crumb = cloth(rgb(0xffecb8)).painted([](Vec3 point, Surface& surface) {
        if (std::abs(repeated(point.y, 0.062)) < 0.011)
            surface.colour = rgb(0xc87820);
    });
    Model model;
    Part& cake = model.part(baked).disc({}, 0.17, 0.07, 0.03, pitch(90));
    cake.carve(crumb).plate({}, {{0, 0}, {-0.06, 0.25}, {0.25, 0.17}}, 0.1, 0, pitch(90));
    Part& almonds = model.part(cloth(rgb(0xfff4d8)));
    for (const double angle : {95, 150, 205, 260, 315})
        almonds.ellipsoid(yaw(angle).apply({0, 0.072, 0.095}), {0.017, 0.012, 0.032}, yaw(angle));
    return model;
}

/// Cut across to show the pink, with the bone for a handle.
Model smokedHam()
{
    const Material rind = hide(rgb(0xa84c24)).painted([](Vec3 point, Surface& surface) {
        const double score =
            std::min(std::abs(repeated(point.y + point.x, 0.1)), std::abs(repeated(point.y - point.x, 0.1)));
        surface.colour *= mix(0.45, 1.1, ramp(0.006, 0.014, score));
    });
    const Material meat = cloth(rgb(0xf08078)).painted([](Vec3 point, Surface& surface) {
        const double radius = length(point.x, point.z);
        if (radius > 0.112 || radius < 0.032)
            surface.colour = rgb(0xffecd0);
    });
    Model model;
    Part& ham = model.part(rind).blend(0.06).ellipsoid({}, {0.145, 0.18, 0.145}).capsule({}, {0, 0.23, 0}, 0.09, 0.036);
    ham.blend(0).carve(meat).box({0, -0.18, 0}, {0.2, 0.11, 0.2});
    Part& shank = model.part(bone().tinted(all(1.3))).capsule({0, 0.24, 0}, {0, 0.34, 0}, 0.023);
    for (const double side : bothSides)
        shank.sphere({side * 0.022, 0.355, 0}, 0.03);
    return model;
}

/// Liquid gold in a star of cut glass.
Model elixir()
{
    const Outline star = radial(10, {0.185, 0.098});
    Model model;
    model.place(setStone(glossy(rgb(0xc8e8f8)), rgb(0xffc020), star, 0.09));
    model.part(glossy(rgb(0xb8dcec)))
        .capsule({0, 0.15, 0}, {0, 0.2, 0}, 0.028)
        .ring({0, 0.21, 0}, 0.032, 0.012, pitch(90));
    addTurned(model.part(glossy(rgb(0xd82830))), mirrored({{0.02, 0.285}, {0.04, 0.255}, {0.022, 0.22}}));
    return model;
}

void bakeDelicacies(Sheet& sheet)
{
    addItem(sheet, "Honey_Cake", honeyCake(), {.inIcon = pitch(32) * yaw(-30), .onFloor = yaw(-30)});
    addItem(sheet, "Smoked_Ham", smokedHam(),
            {.inIcon = roll(55) * pitch(-30), .onFloor = yaw(38) * roll(80), .floorScale = 1.1});
    addItem(sheet, "Elixir", elixir(), standing(0.85));
}

const Recipe recipe("item-delicacies", bakeDelicacies);

} // namespace
} // namespace dm::bake
