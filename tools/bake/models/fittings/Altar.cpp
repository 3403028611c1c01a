// An altar of rebirth: a draped slab between candles, under a gilt bird that rises from a jewel.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Ashlar.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr double top = 0.8;
constexpr double depth = 0.56;
constexpr Vec3 heart{0, 1.42, 0.08};
constexpr Colour marble = all(1.45);

Model risingBird()
{
    const Material gilt = gold().tinted(all(1.2));
    Model model;
    model.part(gilt)
        .blend(0.03)
        .ellipsoid({}, {0.085, 0.14, 0.06})
        .curve({0, 0.1, 0}, {-0.04, 0.22, 0}, {0.01, 0.29, 0}, 0.045, 0.04)
        .blend(0)
        .capsule({0.02, 0.3, 0}, {0.12, 0.32, 0}, 0.03, 0.004);
    for (const double side : bothSides) {
        for (int i = 0; i < 6; ++i) {
            const Vec3 root{side * 0.05, 0.06 - 0.02 * i, -0.005 * i};
            const double reach = 0.46 - 0.034 * i;
            model.part(gilt).curve(root, root + onCircle(side * (72 + i * 11), reach * 0.7),
                                   root + onCircle(side * (40 + i * 13), reach), 0.042, 0.012);
        }
        model.part(gilt).curve({0, -0.1, 0}, {side * 0.03, -0.3, 0}, {side * 0.17, -0.35, 0}, 0.035, 0.012);
    }
    model.part(gilt).capsule({0, -0.1, 0}, {0, -0.43, 0}, 0.04, 0.012);
    const auto pulse = [](Vec3, double phase) {
        return Colour{1.3, 0.2, 0.08} * (0.8 + onCircle(phase * 360, 0.25).x);
    };
    model.part(gem(rgb(0xe03020)).glowing(pulse)).ellipsoid({0, 0.01, 0.05}, {0.045, 0.06, 0.035});
    return model;
}

void addNiche(Model& model)
{
    model.part(cloth(rgb(0x1c2458))).box({0, 1.1, 0}, {0.54, 0.34, 0.025}).disc({0, heart.y, 0}, 0.54, 0.025);
    for (int i = -4; i <= 4; ++i) {
        block(model, onCircle(i * 20, 0.59) + Vec3{0, heart.y, 0}, {0.104, i == 0 ? 0.105 : 0.075, 0.11}, 0.025, i * 20,
              marble);
    }
    for (const double side : bothSides) {
        model.part(stone().tinted(marble)).capsule({side * 0.59, top, 0.04}, {side * 0.59, 1.36, 0.04}, 0.065);
        block(model, {side * 0.59, 1.37, 0}, {0.1, 0.045, 0.13}, 0.02, 0, marble);
    }
}

void addTable(Model& model)
{
    block(model, {0, 0.06, depth / 2}, {0.98, 0.06, depth / 2 + 0.06}, 0.025, 0, all(1.1));
    block(model, {0, 0.4, depth / 2 - 0.08}, {0.74, 0.3, depth / 2 - 0.04}, 0.02, 0, all(0.7));
    block(model, {0, top - 0.065, depth / 2}, {0.98, 0.065, depth / 2}, 0.025, 0, marble);
    for (const double side : bothSides) {
        const Vec3 foot{side * 0.76, 0.12, depth - 0.14};
        model.part(stone().tinted(marble))
            .capsule(foot, foot + Vec3{0, 0.5, 0}, 0.095)
            .ring(foot + Vec3{0, 0.04, 0}, 0.1, 0.04, pitch(90))
            .ring(foot + Vec3{0, 0.5, 0}, 0.1, 0.04, pitch(90));
    }
    const Material runner = cloth(rgb(0xa81c28)).painted([](Vec3 point, Surface& surface) {
        const double hem = std::min(0.36 - std::abs(point.x), (point.y - 0.2 - std::abs(point.x) * 0.45) * 0.9);
        const bool isSun = std::abs(length(point.x, point.y - 0.54) - 0.085) < 0.024;
        if (isSun || std::abs(hem - 0.045) < 0.018)
            surface.colour = rgb(0xe8b848);
    });
    model.part(runner)
        .box({0, top, depth / 2 + 0.02}, {0.36, 0.012, depth / 2}, 0.01)
        .plate({0, 0, depth + 0.015}, {{-0.36, top}, {-0.36, 0.36}, {0, 0.2}, {0.36, 0.36}, {0.36, top}}, 0.012, 0.006);
}

void addCandle(Model& model, Vec3 foot, double height)
{
    model.part(gold()).disc(foot + Vec3{0, 0.02, 0}, 0.07, 0.02, 0.01, pitch(90));
    model.part(bone().tinted(all(1.4))).capsule(foot, foot + Vec3{0, height, 0}, 0.036, 0.03);
    model.place(shapes::flame(foot + Vec3{0, height + 0.02, 0}, 0.17));
}

Model altar()
{
    Model model;
    model.animate(8, 3).place(risingBird(), {heart});
    addNiche(model);
    addTable(model);
    for (const double side : bothSides) {
        addCandle(model, {side * 0.84, top, 0.26}, 0.32);
        addCandle(model, {side * 0.72, top, 0.44}, 0.18);
    }
    return model;
}

const Recipe recipe("fitting-altar", [](Sheet& sheet) { addWallOrnate(sheet, "Altar", altar()); });

} // namespace
} // namespace dm::bake
