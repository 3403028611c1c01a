// A mine: raw rock with veins of ore, held up by props and lintels, over a floor of earth and gravel.

#include "tools/bake/kinds/WallSet.h"
#include "tools/bake/maths/Distance.h"
#include "tools/bake/models/wallsets/Bedrock.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace bedrock;
using namespace materials;
using projection::halfTile;
using projection::wallHeight;

/// A baulk of pine, squared with an adze. `half` is its width and depth; if they are round, it is a log.
void addTimber(Model& model, Vec3 from, Vec3 to, Vec2 half, double rounding = 0.025, double tone = 1)
{
    const int id = stripe(from.x * 13 + from.y * 29 + to.x * 7, 0.1);
    const Vec3 size{half.x, length(to - from) / 2, half.y};
    const Vec3 own{id % 40 * 1.0, 0, 0};
    const auto weather = [own](Vec3 point, Surface& surface) {
        const double split = std::abs(noise((point + own) * Vec3{11, 0.8, 11}) - 0.5);
        surface.colour *= mix(0.3, 1, ramp(0.01, 0.05, split));
        surface.shine = 0;
    };
    const Material pine = wood(rgb(0x967c58) * (tone * (0.75 + 0.4 * chance(id)))).painted(weather);
    model.part(pine, {(from + to) / 2, along(to - from)}).field({-size, size}, [=](Vec3 point) {
        const double post = distance::toBox({point.x, 0, point.z}, {size.x, 1, size.z}, rounding);
        const double hewn = 0.018 * noise((point + own) * Vec3{9, 4, 9});
        return smoothMax(post + hewn, std::abs(point.y) - size.y, 0.015);
    });
}

void addStrap(Model& model, Vec3 centre, Vec3 half)
{
    Part& strap = model.part(blackIron()).box(centre, half, 0.008).add(iron());
    const Vec3 arm = half.x > half.y ? Vec3{half.x * 0.55, 0, 0} : Vec3{0, half.y * 0.6, 0};
    const Vec3 face = centre + Vec3{0, 0, half.z};
    shapes::rivets(strap, face - arm, face + arm, 2, 0.02);
}

void addRubble(Model& model, Vec3 middle, double spread)
{
    const Material rock{.colour = rgb(0x706258), .stain = rgb(0x504640), .bump = 0.4};
    for (int i = 0; i < 5; ++i) {
        const double size = 0.04 + 0.035 * chance(i, 2);
        model.part(rock).box(middle + Vec3{spread * (i - 2) / 2, size * 0.5, 0.04 * jitter(i) - 0.02 * square(i - 2)},
                             {size * 1.2, size, size}, 0.012, yaw(90 * chance(i, 3)) * roll(50 * jitter(i, 4)));
    }
}

Model prop()
{
    Model model;
    addTimber(model, {}, {0, 2.08, 0}, {0.18, 0.18}, 0.15);
    addTimber(model, {-0.27, 2.14, 0}, {0.27, 2.14, 0}, {0.085, 0.2});
    for (int turn = 0; turn < 4; ++turn)
        model.part(cloth(rgb(0x9c8860))).ring({0, 1.3 + turn * 0.042, 0}, 0.185, 0.019, roll(5) * pitch(90));
    model.part(blackIron()).disc({0, 0.42, 0}, 0.195, 0.035, 0.008, pitch(90));
    addRubble(model, {0, 0, 0.2}, 0.19);
    return model;
}

/// A lintel on two leaning legs, with braces.
Model timberSet()
{
    Model model;
    addTimber(model, {-halfTile - 0.02, 2.15, 0}, {halfTile + 0.02, 2.14, 0}, {0.1, 0.13}, 0.04, 0.7);
    for (const double side : bothSides) {
        addTimber(model, {side * 1.54, 0, 0}, {side * 1.47, 2.06, 0}, {0.105, 0.11}, 0.05, 0.9);
        addTimber(model, {side * 1.47, 1.58, 0}, {side * 0.98, 2.1, 0}, {0.06, 0.07}, 0.025, 0.8);
        addStrap(model, {side * 1.46, 2.04, 0.11}, {0.035, 0.15, 0.022});
    }
    return model;
}

Model framePier()
{
    Model model;
    model.part(hollow()).box({-1.33, 0.96, 0.02}, {0.29, 0.96, 0.03});
    for (int i = 0; i < 8; ++i)
        addTimber(model, {-1.64, 0.12 + i * 0.24, 0.07}, {-1.2, 0.12 + i * 0.24 + 0.015 * jitter(i), 0.07},
                  {0.118, 0.04}, 0.02, 0.55);
    addTimber(model, {-1.18, 0, 0.13}, {-1.15, 1.92, 0.13}, {0.19, 0.16}, 0.06);
    for (const double y : {0.4, 1.62})
        addStrap(model, {-1.165, y, 0.14}, {0.195, 0.04, 0.158});
    addRubble(model, {-1.34, 0, 0.32}, 0.22);
    return model;
}

/// A great lintel, with crossed picks nailed to it.
Model frameLintel()
{
    Model model;
    model.part(hollow()).box({0, 2.08, 0.02}, {halfTile + 0.02, 0.17, 0.03});
    addTimber(model, {-halfTile - 0.03, 2.06, 0.14}, {halfTile + 0.03, 2.07, 0.14}, {0.17, 0.17}, 0.04, 0.8);
    for (const double side : bothSides) {
        addTimber(model, {side * 1.03, 1.62, 0.1}, {side * 0.68, 1.97, 0.1}, {0.065, 0.08});
        addStrap(model, {side * 1.16, 2.06, 0.15}, {0.05, 0.17, 0.165});
        const Frame frame{{0, 2.03, 0.33 + side * 0.01}, roll(side * 52)};
        model.part(wood(rgb(0xd0b080)), frame).capsule({0, -0.2, 0}, {0, 0.19, 0}, 0.018);
        model.part(steel(), frame)
            .capsule({0, 0.17, 0.01}, {0.13, 0.13, 0.01}, 0.028, 0.008)
            .capsule({0, 0.17, 0.01}, {-0.13, 0.13, 0.01}, 0.028, 0.008);
    }
    return model;
}

/// A lump of amber crystal in an iron collar.
Model doorButton()
{
    Model model;
    Part& collar =
        model.part(blackIron()).box({}, {0.13, 0.15, 0.03}, 0.015).add(iron()).ring({0, 0, 0.035}, 0.095, 0.02);
    for (const double side : bothSides)
        shapes::rivets(collar, {side * 0.1, -0.12, 0.03}, {side * 0.1, 0.12, 0.03}, 2, 0.018);
    model.part(gem(rgb(0xf09020))).box({0, 0, 0.035}, all(0.055), 0.006, roll(45) * pitch(35) * yaw(45));
    return model;
}

/// Two props, and between them the rope and pulley that haul the leaf.
Model jamb()
{
    Model model;
    model.part(hollow()).box({0, wallHeight / 2, 0.03}, {0.3, wallHeight / 2, 0.05});
    for (const double side : bothSides) {
        addTimber(model, {side * 0.27, 0, 0.1}, {side * 0.25, 2.02, 0.1}, {0.15, 0.15}, 0.06);
        for (const double y : {0.4, 1.5})
            addStrap(model, {side * 0.26, y, 0.1}, {0.155, 0.04, 0.155});
    }
    addTimber(model, {-0.55, 2.11, 0.1}, {0.55, 2.11, 0.1}, {0.11, 0.19}, 0.03, 0.8);
    const Material rope = cloth(rgb(0xb09868)).painted([](Vec3 point, Surface& surface) {
        surface.colour *= 0.7 + 0.4 * std::sin((point.y + point.x) * 110);
    });
    model.part(rope).capsule({0, 0, 0.17}, {0, 1.85, 0.17}, 0.026);
    model.part(iron())
        .ring({0, 1.86, 0.26}, 0.1, 0.025)
        .disc({0, 1.86, 0.25}, 0.09, 0.01)
        .sphere({0, 1.86, 0.26}, 0.035);
    addRubble(model, {0, 0, 0.3}, 0.4);
    return model;
}

void bakeMine(Sheet& sheet)
{
    addWallSet(sheet, "Mine",
               {.frontWall = [](int variant) { return rockFace({}, variant); },
                .sideWall = [](int variant) { return rockFace({.facetsAcross = 4, .relief = 0.6}, variant + 4); },
                .floor = earth,
                .ceiling = [](int variant) { return rockFace({6, 4, 0.45, 0.6, false}, variant + 20); },
                .wallVariants = 4,
                .floorVariants = 3,
                .post = prop(),
                .beam = timberSet(),
                .framePier = framePier(),
                .frameArch = frameLintel(),
                .doorButton = doorButton(),
                .jamb = jamb()});
}

const Recipe recipe("wallset-mine", bakeMine);

} // namespace
} // namespace dm::bake
