// Containers, and what else a party picks up along the way.

#include "tools/bake/models/items/Outfitting.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;

Model chest()
{
    const auto addCase = [](Part& part, double x, double halfWidth, double proud) {
        part.box({x, 0.1, 0}, {halfWidth, 0.1 + proud, 0.14 + proud}, 0.008);
        part.disc({x, 0.2, 0}, 0.14 + proud, halfWidth, 0.008, yaw(90));
    };
    Model model;
    Part& boards = model.part(wood(rgb(0xb87038), {1, 0, 0}));
    addCase(boards, 0, 0.23, 0);
    boards.paint(hollow()).box({0, 0.19, 0}, {0.3, 0.009, 0.2});
    Part& bands = model.part(polishedGold());
    for (const double side : bothSides)
        addCase(bands, side * 0.17, 0.023, 0.01);
    bands.box({0, 0.17, 0.145}, {0.045, 0.055, 0.014}, 0.01).paint(hollow()).box({0, 0.16, 0.16}, {0.011, 0.024, 0.02});
    model.part(steel()).ring({0.24, 0.11, 0}, 0.04, 0.011, yaw(90));
    return model;
}

Model sack()
{
    const Material burlap = hide(rgb(0xc8a468));
    Model model;
    Part& bag = model.part(burlap).blend(0.05).ellipsoid({0, 0.12, 0}, {0.19, 0.13, 0.15});
    bag.capsule({0, 0.17, 0}, {0.015, 0.31, 0}, 0.13, 0.03);
    for (int i = 0; i < 7; ++i) {
        const Vec3 outward = yaw(i * 51.4 + 10).apply({0, 0, 1});
        bag.blend(0.008).capsule({0.015, 0.33, 0}, outward * 0.08 + Vec3{0.025, 0.42 + 0.015 * jitter(i), 0}, 0.018,
                                 0.025);
        bag.capsule(outward * 0.025 + Vec3{0.015, 0.31, 0}, outward * 0.115 + Vec3{0, 0.19, 0}, 0.016, 0.032);
    }
    bag.paint(cloth(rgb(0x885838))).box({-0.06, 0.09, 0.14}, {0.045, 0.04, 0.08}, 0, roll(15));
    Part& cord = model.part(cloth(rgb(0xc03828))).ring({0.015, 0.325, 0}, 0.044, 0.016, pitch(90));
    cord.curve({0.03, 0.325, 0.05}, {0.12, 0.32, 0.1}, {0.12, 0.22, 0.12}, 0.013, 0.013);
    return model;
}

Model scroll()
{
    const Material parchment = cloth(rgb(0xf0dcac));
    Model model;
    Part& page = model.part(parchment).box({}, {0.125, 0.15, 0.008}, 0.004).paint(cloth(rgb(0x604030)));
    for (int line = 0; line < 4; ++line) {
        const double y = 0.085 - line * 0.042;
        const double gap = 0.04 * jitter(line, 3);
        page.capsule({-0.085, y, 0.008}, {gap - 0.016, y, 0.008}, 0.007);
        page.capsule({gap + 0.016, y, 0.008}, {0.085 - line * 0.012, y, 0.008}, 0.007);
    }
    for (const double side : bothSides) {
        model.part(parchment).disc({0, side * 0.16, 0.012}, 0.034, 0.135, 0.008, yaw(90));
        Part& rod = model.part(hide(rgb(0xa05830)));
        rod.sphere({-0.155, side * 0.16, 0.012}, 0.022).sphere({0.155, side * 0.16, 0.012}, 0.022);
    }
    model.part(glossy(rgb(0xd02820))).disc({0.065, -0.085, 0.012}, 0.03, 0.01, 0.008);
    return model;
}

Model waterskin()
{
    Model model;
    Part& skin = model.part(hide(rgb(0xa86438))).blend(0.04).ellipsoid({-0.03, 0, 0}, {0.16, 0.115, 0.075}, roll(-15));
    skin.curve({0.04, 0.02, 0}, {0.13, 0.07, 0}, {0.14, 0.19, 0}, 0.075, 0.024).blend(0).paint(cloth(rgb(0x58a8e8)));
    skin.plate({-0.02, 0, 0.07}, rounded(mirrored({{0, 0.07}, {0, 0.07}, {0.05, -0.02}, {0.025, -0.055}})), 0.05);
    model.part(bone()).capsule({0.14, 0.19, 0}, {0.145, 0.25, 0}, 0.024, 0.018);
    model.part(polishedGold()).ring({0.14, 0.19, 0}, 0.028, 0.012, pitch(90));
    model.part(hide(rgb(0xe0c090))).curve({-0.17, 0.02, 0}, {-0.16, 0.33, 0}, {0.12, 0.17, 0}, 0.011, 0.011);
    return model;
}

Model championBones()
{
    Model model;
    model.place(shapes::longBone({-0.18, -0.15, 0.1}, {0.2, -0.1, 0.04}, 0.02));
    model.place(shapes::longBone({0.02, -0.19, 0.17}, {0.2, -0.17, 0.12}, 0.016));
    Part& ribs = model.part(bone());
    for (int i = 0; i < 3; ++i) {
        const Vec3 root{0.07 + i * 0.05, -0.12, -0.02};
        ribs.curve(root, root + Vec3{0.08, 0.11 - i * 0.02, 0}, root + Vec3{0, 0.2 - i * 0.04, 0}, 0.014, 0.008);
    }
    model.place(shapes::skull(bone().tinted(all(1.15))), {{-0.06, 0.01, 0}, roll(-12) * yaw(14), 1.15});
    return model;
}

Model burntTorch()
{
    const Material charred = wood(rgb(0xb07c44)).painted([](Vec3 point, Surface& surface) {
        const Colour ash = mix(rgb(0x383438), rgb(0xa09c98), ramp(0.5, 0.75, noise(point * 45) + point.y * 0.6));
        surface.colour = mix(surface.colour, ash, ramp(-0.14, -0.03, point.y));
    });
    Model model;
    Part& stave = model.part(charred).capsule({0, -0.44, 0}, {0, 0.06, 0}, 0.026, 0.042);
    for (int i = 0; i < 3; ++i)
        stave.capsule({(i - 1) * 0.02, 0.05, 0}, {(i - 1) * 0.045, 0.12 + 0.05 * (i % 2), 0}, 0.028, 0.01);
    model.part(iron()).ring({0, 0.01, 0}, 0.044, 0.016, pitch(90)).sphere({0, -0.44, 0}, 0.032);
    return model;
}

void bakeBaggage(Sheet& sheet)
{
    addItem(sheet, "Chest", chest(), standing(1, pitch(16) * yaw(-24)));
    addItem(sheet, "Sack", sack(), standing(1));
    addItem(sheet, "Scroll", scroll(), spread(1.15, roll(10)));
    addItem(sheet, "Waterskin", waterskin(), spread(1.15));
    addItem(sheet, "Champion_Bones", championBones(), {.inIcon = {}, .onFloor = pitch(-28), .floorScale = 1.1});
    addItem(sheet, "Burnt_Torch", burntTorch(), {.floorScale = 1.15});
}

const Recipe recipe("item-baggage", bakeBaggage);

} // namespace
} // namespace dm::bake
