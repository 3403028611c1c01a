// Keys, told apart by their bows and their bits as well as by colour.

#include "tools/bake/kinds/Item.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

using namespace materials;

/// A gaoler's key: one heavy ring and two square teeth.
Model ironKey()
{
    Material metal = iron().tinted(all(1.5));
    metal.blotches = 22;
    Model model;
    Part& key = model.part(metal).ring({0, 0.095, 0}, 0.05, 0.017).capsule({0, 0.04, 0}, {0, -0.15, 0}, 0.0145);
    key.ellipsoid({0, 0.025, 0}, {0.028, 0.013, 0.026});
    for (const double y : {-0.085, -0.13})
        key.box({0.034, y, 0}, {0.034, 0.013, 0.011}, 0.005);
    return model;
}

/// A trefoil, a beaded stem and a finely cut bit.
Model goldKey()
{
    Model model;
    Part& key = model.part(gold().tinted(all(1.25))).capsule({0, 0.07, 0}, {0, -0.16, 0}, 0.012);
    for (const double angle : {0, 115, -115})
        key.ring(Vec3{0, 0.088, 0} + onCircle(angle, 0.043), 0.031, 0.0115);
    key.ellipsoid({0, 0.015, 0}, {0.025, 0.011, 0.024}).sphere({0, -0.02, 0}, 0.017).sphere({0, -0.16, 0}, 0.016);
    key.box({0.036, -0.11, 0}, {0.034, 0.034, 0.009}, 0.005).carve().box({0.062, -0.11, 0}, {0.024, 0.009, 0.03});
    return model;
}

/// A great cut ruby in a silver loop, and a jagged bit.
Model rubyKey()
{
    constexpr Vec3 stone{0, 0.092, 0};
    Model model;
    Part& key = model.part(steel().tinted({1.05, 0.9, 0.85})).capsule({0, 0.03, 0}, {0, -0.165, 0}, 0.014, 0.01);
    for (const double side : bothSides)
        key.curve({0, 0.01, 0}, {side * 0.12, 0.08, 0}, {0, 0.178, 0}, 0.014, 0.008);
    key.sphere({0, 0, 0}, 0.021)
        .plate({},
               {{0, -0.07}, {0.045, -0.07}, {0.03, -0.1}, {0.075, -0.1}, {0.05, -0.125}, {0.075, -0.15}, {0, -0.15}},
               0.01, 0.005);
    const Material ruby = gem(rgb(0xc01018)).glowing([=](Vec3 point, double) {
        const Vec3 facet = point - stone;
        return Colour{0.62, 0.015, 0.02} * ((facet.x < 0 ? 0.6 : 0.12) + (facet.y > 0 ? 0.4 : 0)) +
               all(1.5) * ramp(0.012, 0.006, length(facet.x + 0.014, facet.y - 0.012));
    });
    model.part(ruby).field(Bounds{stone, stone}.grown(0.075),
                           [=](Vec3 point) { return (dot(absolute(point - stone), {1.25, 1, 1.8}) - 0.073) * 0.41; });
    return model;
}

/// A skull for a bow, and two fangs for a bit.
Model boneKey()
{
    const Material ivory = bone().tinted(all(1.2));
    Model model;
    Part& key = model.part(ivory).ellipsoid({0, 0.112, 0}, {0.062, 0.056, 0.03});
    key.box({0, 0.055, 0}, {0.034, 0.026, 0.02}, 0.012).capsule({0, 0.04, 0}, {0, -0.15, 0}, 0.014);
    for (const double y : {-0.075, -0.12})
        key.curve({0, y, 0}, {0.05, y + 0.005, 0}, {0.068, y - 0.02, 0}, 0.015, 0.007);
    for (const double side : bothSides)
        key.add(ivory)
            .sphere({side * 0.013, -0.16, 0}, 0.018)
            .carve(hollow())
            .sphere({side * 0.026, 0.104, 0.024}, 0.02);
    key.sphere({0, 0.07, 0.022}, 0.009);
    return model;
}

void bakeKeys(Sheet& sheet)
{
    // Propped up a little toward the viewer, a key shows the hole in its bow.
    const auto lying = [](double turn) { return ItemPose{.onFloor = pitch(-68) * roll(turn), .floorScale = 1.1}; };
    addItem(sheet, "Iron_Key", ironKey(), lying(72));
    addItem(sheet, "Gold_Key", goldKey(), lying(64));
    addItem(sheet, "Ruby_Key", rubyKey(), lying(-68));
    addItem(sheet, "Bone_Key", boneKey(), lying(-60));
}

const Recipe recipe("item-keys", bakeKeys);

} // namespace
} // namespace dm::bake
