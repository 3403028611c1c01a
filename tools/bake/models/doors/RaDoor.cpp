// The sun god's door: a winged sun in gold on lapis, with light pouring down its rays.

#include "tools/bake/kinds/DoorLeaf.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr Vec3 sun{0, layout::leafOrnateHeight, 0};

Material lapis()
{
    const auto flecks = [](Vec3 point, Surface& surface) {
        surface.colour = mix(surface.colour, rgb(0x6c90e0), 0.6 * ramp(0.78, 0.9, noise(point * 45)));
    };
    return {.colour = rgb(0x2444b0), .stain = rgb(0x141e68), .blotches = 5, .shine = 0.02, .paint = flecks};
}

/// Waves of light that spread from the sun.
Material energy()
{
    return hollow().glowing([](Vec3 point, double phase) {
        const double wave = square(fraction(length(point - sun) * 1.7 - phase));
        return mix(Colour{0.75, 0.16, 0.01}, {2.4, 1.5, 0.4}, wave);
    });
}

void addWing(Model& model, double side, const Material& gilt)
{
    const Vec3 root = sun + Vec3{side * 0.2, 0.08, 0};
    for (int i = 0; i < 7; ++i) {
        const double angle = side * (70 + i * 9.5);
        const double reach = 0.72 - i * 0.048;
        const auto feather = [&](const Material& material, double part, double z) {
            model.part(material).ellipsoid(root + onCircle(angle, reach * part * 0.6) + Vec3{0, 0, z - i * 0.004},
                                           {0.046 * std::sqrt(part), reach * part * 0.42, 0.03}, roll(angle));
        };
        feather(gilt, 1, 0.04);
        feather(cloth(rgb(0x28b8b0)), 0.62, 0.07);
    }
    model.part(gilt).curve(root + Vec3{0, 0.04, 0.08}, root + Vec3{side * 0.25, 0.26, 0.08},
                           root + Vec3{side * 0.66, 0.31, 0.06}, 0.05, 0.016);
}

Model raDoor()
{
    Material gilt = gold();
    gilt.shine = 0.4;
    Model model;
    model.animate(8, 4).part(hollow()).box({0, 1, -0.06}, {1.1, 1.05, 0.02});
    for (const double side : bothSides) {
        model.part(lapis()).box({side * 0.53, 1, -0.03}, {0.524, 1.02, 0.03}, 0.008);
        model.part(gilt).box({side * 0.98, 1, 0}, {0.08, 1.02, 0.035}, 0.025);
        for (const double y : {0.03, 0.27})
            model.part(gilt).box({side * 0.53, y, 0}, {0.524, 0.03, 0.045}, 0.02);
        for (int i = 0; i < 5; ++i) {
            const double x = side * (0.09 + i * 0.18);
            model.part(gilt).plate({x, 0.06, 0}, {{-0.085, 0}, {0, 0.17}, {0.085, 0}}, 0.03, 0.02);
            model.part(cloth(rgb(0xc83020))).sphere({x + side * 0.09, 0.19, 0}, 0.032);
        }
        for (int i = 0; i < 4; ++i) {
            const double angle = side * (174 - i * 12.5);
            const double reach = std::min(0.82 / -onCircle(angle, 1).y, 1.1);
            model.part(energy()).capsule(sun + onCircle(angle, 0.3), sun + onCircle(angle, reach), 0.008, 0.02);
            model.part(gilt)
                .ring(sun + onCircle(angle, reach), 0.04, 0.016)
                .add(energy())
                .sphere(sun + onCircle(angle, reach), 0.028);
            const double crown = side * (7 + i * 14);
            model.part(gilt).capsule(sun + onCircle(crown, 0.33), sun + onCircle(crown, i % 2 == 0 ? 0.64 : 0.54),
                                     0.036, 0.008);
        }
        addWing(model, side, gilt);
    }
    // The glow keeps to the sun's rim, so that an ornate in the middle is not outshone.
    model.part(gilt).disc(sun, 0.37, 0.1, 0.01).ring(sun + Vec3{0, 0, 0.1}, 0.365, 0.022);
    model.part(energy()).ring(sun + Vec3{0, 0, 0.1}, 0.322, 0.018);
    model.part(gilt).ellipsoid(sun + Vec3{0, 0, 0.1}, {0.3, 0.3, 0.09}).carve(hollow()).box(sun, {0.004, 0.3, 0.3});
    return model;
}

const Recipe recipe("door-ra", [](Sheet& sheet) { addDoorLeaf(sheet, "Ra_Door", raDoor()); });

} // namespace
} // namespace dm::bake
