// A bronze river god who spouts into a fluted basin.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Ashlar.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr Vec3 face{0, 1.5, 0.08};
constexpr Vec3 pool{0, 0.76, 0.14};
constexpr Vec3 splash{0, pool.y, 0.4};

/// Only the glints move. They are all that glows, so the water stays dark in the dark.
Material water(Colour colour, const std::function<double(Vec3)>& wave)
{
    return Material{.colour = colour, .stain = colour * 0.6, .shine = 0.5, .gloss = 40, .wear = 0}.glowing(
        [wave](Vec3 point, double phase) {
            return fraction(wave(point) - phase) < 0.26 ? Colour{0.16, 0.3, 0.42} : Colour{};
        });
}

Model riverGod()
{
    const Material metal = bronze().tinted(all(1.3));
    Model model;
    for (int i = 0; i < 13; ++i) {
        const double angle = (i - 6) * 26;
        model.part(bronze().tinted({0.4, 0.85, 0.9}))
            .curve(onCircle(angle, 0.11), onCircle(angle * 0.9, 0.23) + Vec3{0, 0, 0.06}, onCircle(angle * 1.08, 0.28),
                   0.055, 0.014);
    }
    Part& head = model.part(metal).blend(0.02).ellipsoid({0, 0, 0.02}, {0.14, 0.17, 0.11});
    head.capsule({0, 0.05, 0.12}, {0, -0.02, 0.15}, 0.016, 0.03);
    for (const double side : bothSides) {
        head.add(metal).sphere({side * 0.075, -0.04, 0.08}, 0.05).blend(0.008);
        head.carve(hollow()).ellipsoid({side * 0.06, 0.04, 0.125}, {0.036, 0.02, 0.035}, roll(-side * 10));
        head.add(metal).capsule({side * 0.015, 0.066, 0.122}, {side * 0.11, 0.085, 0.08}, 0.019);
    }
    head.ring({0, -0.1, 0.125}, 0.043, 0.019).carve(hollow()).sphere({0, -0.1, 0.13}, 0.035);
    return model;
}

void addSurround(Model& model)
{
    const Material wet = stone().tinted({0.3, 0.4, 0.42});
    model.part(wet).box({0, 1.1, 0}, {0.42, 0.42, 0.025}).disc({0, face.y, 0}, 0.42, 0.025);
    for (int i = -3; i <= 3; ++i)
        block(model, onCircle(i * 25.7, 0.46) + Vec3{0, face.y, 0}, {0.103, i == 0 ? 0.1 : 0.075, 0.11}, 0.025,
              i * 25.7, all(1.2));
    for (const double side : bothSides) {
        for (const double y : {0.93, 1.16, 1.385})
            block(model, {side * 0.46, y, 0}, {0.075, 0.112, 0.1}, 0.025, 0, all(1.2));
    }
}

void addBasin(Model& model)
{
    const Material pale = stone().tinted(all(1.3));
    Part& bowl = model.part(pale, {pool}).ellipsoid({}, {0.54, 0.3, 0.5});
    for (int i = -4; i <= 4; ++i) {
        const Vec3 outward = yaw(i * 22).z * Vec3{1.08, 1, 1};
        bowl.curve(outward * 0.47, outward * 0.44 - Vec3{0, 0.22, 0}, outward * 0.12 - Vec3{0, 0.29, 0}, 0.07, 0.03);
    }
    bowl.carve().box({0, 0.3, 0}, {0.7, 0.32, 0.7}).add(pale).ring({0, 0.01, 0}, 0.55, 0.052, pitch(90));
    model.part(stone())
        .blend(0.05)
        .capsule({0, 0.5, 0.14}, {0, 0.12, 0.14}, 0.12, 0.16)
        .ring({0, 0.4, 0.14}, 0.13, 0.035, pitch(90));
    block(model, {0, 0.07, 0.1}, {0.3, 0.07, 0.27});
}

Model fountain()
{
    Model model;
    model.animate(4, 3).place(riverGod(), {face, {}, 1.15});
    addSurround(model);
    addBasin(model);
    const auto ripples = [](Vec3 point) { return length(point - splash) * 6 + noise(point * 9); };
    model.part(water(rgb(0x2c6488), ripples)).disc(pool, 0.53, 0.02, 0, pitch(90));
    const auto falling = [](Vec3 point) { return -point.y * 5 + 1.5 * noise(point * Vec3{45, 2, 2}); };
    model.part(water(rgb(0x68a8d8), falling))
        .curve(face + Vec3{0, -0.115, 0.13}, {0, 1.36, splash.z}, splash, 0.026, 0.036);
    Part& foam = model.part(water(rgb(0xc8e4f0), [](Vec3 point) { return 3 * noise(point * 25); }));
    for (int i = 0; i < 9; ++i)
        foam.sphere(splash + yaw(i * 40).z * (0.06 + 0.04 * chance(i)) + Vec3{0, 0.02 + 0.04 * chance(i, 1), 0}, 0.022);
    return model;
}

const Recipe recipe("fitting-fountain", [](Sheet& sheet) { addWallOrnate(sheet, "Fountain", fountain()); });

} // namespace
} // namespace dm::bake
