// Curios of glass and brass.

#include "tools/bake/models/items/Lapidary.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;
using namespace lapidary;

/// An oval in a scalloped gilt frame.
Model handMirror()
{
    Model model;
    model.part(glazing(0.085), {{0, 0.07, 0}, roll(-45)}).ellipsoid({}, {0.078, 0.105, 0.012}, roll(45));
    Part& frame = model.part(polishedGold());
    for (int bead = 0; bead < 18; ++bead)
        frame.sphere(onCircle(bead * 20, 1) * Vec3{0.08, 0.106, 0} + Vec3{0, 0.07, 0}, 0.0175);
    frame.capsule({0, 0.18, 0}, {0, 0.215, 0}, 0.022, 0.007).ellipsoid({0, -0.055, 0}, {0.04, 0.018, 0.02});
    frame.capsule({0, -0.05, 0}, {0, -0.17, 0}, 0.012, 0.021).sphere({0, -0.198, 0}, 0.014);
    model.part(gem(rgb(0xe02848))).sphere({0, -0.05, 0.014}, 0.016);
    return model;
}

/// A round glass in a thin copper rim, with a loop for a cord.
Model rimmedLens()
{
    Material glass = glazing(0.1);
    glass.paint = [](Vec3 point, Surface& surface) {
        const double fromMiddle = length(point.x, point.y);
        const double arc = ramp(0.012, 0.007, std::abs(fromMiddle - 0.062)) * ramp(0.06, 0.075, point.y - point.x);
        const double focus = ramp(0.075, 0.1, length(point.x + 0.028, point.y - 0.028));
        surface.colour = mix(mix(rgb(0x58a8b8), {0.6, 1.4, 1.9}, focus), {1, 1.2, 1.6}, arc);
    };
    Model model;
    model.part(glass).ellipsoid({}, {0.1, 0.1, 0.026});
    model.part(copper()).ring({}, 0.1, 0.012).ring(onCircle(135, 0.132), 0.022, 0.009);
    Part& cord = model.part(cloth(rgb(0xd03838)));
    cord.curve(onCircle(135, 0.148), {0.18, -0.1, 0}, {0.15, -0.01, 0}, 0.008, 0.008);
    cord.curve({0.15, -0.01, 0}, {0.125, 0.06, 0}, {0.16, 0.1, 0}, 0.008, 0.008);
    return model;
}

Model pocketCompass()
{
    Model model;
    Part& dial = model.part(cloth(rgb(0xf0e8d8))).disc({}, 0.1, 0.012);
    dial.paint(cloth(rgb(0x403830)));
    for (int i = 0; i < 4; ++i)
        dial.box(onCircle(i * 90, 0.078), {0.006, 0.016, 0.03}, 0, roll(i * 90));
    model.part(brass()).ring({0, 0, 0.004}, 0.106, 0.018).sphere({0, 0.128, 0}, 0.018).ring({0, 0.16, 0}, 0.026, 0.009);
    for (const double side : bothSides) {
        model.part(cloth(rgb(side > 0 ? 0xe02020 : 0x284888)))
            .plate({0, 0, 0.015}, {{-0.026, 0}, {0, side * 0.092}, {0.026, 0}}, 0.004, 0, roll(40));
    }
    model.part(brass()).sphere({0, 0, 0.018}, 0.011);
    return model;
}

Model hourglass()
{
    const Material glass = cloth(rgb(0x88c0f0)).painted([](Vec3 point, Surface& surface) {
        const bool isWaiting = point.y > -0.005 && point.y < 0.075;
        const bool isFallen = point.y < -0.045 - std::abs(point.x) * 0.6;
        const bool isFalling = point.y < 0 && std::abs(point.x) < 0.007;
        if (isWaiting || isFallen || isFalling)
            surface.colour = rgb(0xffd050);
    });
    Model model;
    // The cap shades the upper bulb, so the glass makes up for it.
    const auto lift = [](Vec3 point, Surface& surface) { surface.colour *= mix(1, 2.4, ramp(-0.02, 0.04, point.y)); };
    addTurned(model.part(glass.painted(lift)),
              rounded(mirrored({{0.055, 0.14}, {0.078, 0.075}, {0.004, 0}, {0.078, -0.075}, {0.055, -0.14}})));
    for (const double side : bothSides) {
        model.part(hide(rgb(0xa86034))).disc({0, side * 0.14, 0}, 0.112, 0.016, 0.01, pitch(90));
        model.part(brass())
            .capsule({side * 0.096, -0.13, 0}, {side * 0.096, 0.13, 0}, 0.009)
            .sphere({side * 0.096, 0, 0}, 0.015);
    }
    return model;
}

/// A ball with a swirl of light in it, on three claws.
Model glowOrb()
{
    const Material swirl = cloth(rgb(0x301860)).glowing([](Vec3 point, double) {
        const double fromHeart = length(point.x + 0.012, point.y - 0.02) / 0.11;
        const double arms = std::sin(2 * std::atan2(point.y - 0.02, point.x + 0.012) + fromHeart * 7);
        const double heat = 1 - fromHeart + 0.2 * arms;
        return mix(mix(rgb(0x401080), rgb(0xb858f0), ramp(-0.05, 0.5, heat)), all(1.3), ramp(0.4, 0.8, heat));
    });
    Model model;
    model.part(swirl).sphere({}, 0.11);
    Part& stand = model.part(polishedGold());
    addTurned(stand, mirrored({{0.055, -0.095}, {0.03, -0.125}, {0.085, -0.15}, {0.085, -0.162}}));
    for (const double turn : {-75, 0, 75, 180}) {
        const Rotation about = yaw(turn);
        stand.curve(about.apply({0, -0.11, 0.03}), about.apply({0, -0.105, 0.09}), about.apply({0, -0.045, 0.106}),
                    0.016, 0.007);
    }
    return model;
}

void bakeInstruments(Sheet& sheet)
{
    addItem(sheet, "Hand_Mirror", handMirror(), {.onFloor = pitch(-64) * roll(62), .floorScale = 1.1});
    addItem(sheet, "Lens", rimmedLens(), {.inIcon = {}, .onFloor = pitch(-62), .floorScale = 1});
    addItem(sheet, "Compass", pocketCompass(), {.inIcon = {}, .onFloor = pitch(-62) * roll(-20), .floorScale = 1});
    addItem(sheet, "Hourglass", hourglass(), standing(0.95, pitch(4)));
    addItem(sheet, "Glow_Orb", glowOrb(), {.inIcon = pitch(6), .onFloor = pitch(-26), .floorScale = 1.1});
}

const Recipe recipe("item-instruments", bakeInstruments);

} // namespace
} // namespace dm::bake
