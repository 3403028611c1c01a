// A squat green tank engine with brass fittings, a flared chimney, a lamp in front and an open firebox behind.

#include "game/view/table/RailLayout.h"
#include "tools/bake/kinds/Wagon.h"
#include "tools/bake/models/railway/RunningGear.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr double axis = 0.98;
constexpr double girth = 0.4;

Material enamel(unsigned hex)
{
    const auto soot = [](Vec3 point, Surface& surface) {
        surface.colour *= mix(1, 0.4, ramp(0.52, 0.7, clouds(point * Vec3{7, 1.6, 7})));
    };
    return {.colour = rgb(hex),
            .stain = rgb(hex) * 0.6,
            .blotches = 5,
            .bump = 0.05,
            .shine = 0.45,
            .gloss = 22,
            .metal = 0.15,
            .wear = 1.5,
            .paint = soot};
}

Material green()
{
    return enamel(0x3c8058);
}

Material red()
{
    return enamel(0xb83424);
}

Material fire()
{
    return hollow().glowing([](Vec3 point, double phase) {
        const Vec3 drift = onCircle(phase * 360, 0.7);
        return mix(rgb(0xc02c08), rgb(0xffd060) * 1.5, ramp(0.3, 0.75, noise(point * 13 + drift)));
    });
}

void addBoiler(Model& model)
{
    model.part(green()).disc({0, axis, 0}, girth, 0.62, 0.02);
    for (const double z : {-0.55, 0.0, 0.55})
        model.part(gold()).disc({0, axis, z}, girth + 0.016, 0.032, 0.01);

    Part& smokebox = model.part(blackIron()).disc({0, axis, 0.85}, girth + 0.03, 0.25, 0.04);
    smokebox.box({0, 0.6, 0.85}, {0.28, 0.16, 0.2}, 0.03).ellipsoid({0, axis, 1.1}, {0.32, 0.32, 0.09});
    smokebox.add(gold()).ring({0, axis, 1.1}, 0.33, 0.024);
    smokebox.add(steel());
    for (int rivet = 0; rivet < 14; ++rivet)
        smokebox.sphere(Vec3{0, axis, 1.095} + onCircle(rivet * 360.0 / 14, 0.39), 0.018);

    const Vec3 top = toVec3(layout::chimneyTop);
    Part& chimney = model.part(blackIron()).blend(0.06);
    chimney.capsule({0, 1.36, top.z}, {0, top.y - 0.2, top.z}, 0.11, 0.125);
    chimney.disc(top - Vec3{0, 0.1, 0}, 0.19, 0.08, 0.06, pitch(90));
    model.part(gold())
        .ring(top - Vec3{0, 0.03, 0}, 0.19, 0.034, pitch(90))
        .ring({0, 1.44, top.z}, 0.135, 0.025, pitch(90));

    model.part(gold())
        .blend(0.06)
        .capsule({0, 1.3, 0.05}, {0, 1.44, 0.05}, 0.16)
        .disc({0, 1.35, 0.05}, 0.2, 0.03, 0.02, pitch(90));
    model.part(gold())
        .capsule({0.16, 1.3, -0.5}, {0.16, 1.55, -0.5}, 0.018)
        .capsule({0.16, 1.48, -0.5}, {0.16, 1.58, -0.5}, 0.036);

    Part& lamp = model.part(gold()).disc({0, axis, 1.22}, 0.15, 0.08, 0.03);
    lamp.add(light(rgb(0xffe0a0) * 1.7)).ellipsoid({0, axis, 1.29}, {0.11, 0.11, 0.04});
}

void addFirebox(Model& model)
{
    Part& box = model.part(blackIron()).blend(0.03).disc({0, axis, -0.8}, girth + 0.04, 0.2, 0.06);
    box.box({0, 0.72, -0.8}, {girth + 0.04, 0.28, 0.2}, 0.05);
    box.blend(0).carve(fire()).box({0, 0.78, -1}, {0.2, 0.13, 0.05}, 0.04);
    Part& grate = model.part(iron());
    for (const double x : {-0.11, 0.0, 0.11})
        grate.capsule({x, 0.65, -1}, {x, 0.91, -1}, 0.017);
    grate.add(gold()).box({0, 0.94, -1}, {0.25, 0.022, 0.025}, 0.01).box({0, 0.62, -1}, {0.25, 0.022, 0.025}, 0.01);

    Part& gauge = model.part(gold()).disc({0, 1.2, -1.01}, 0.11, 0.03, 0.012);
    gauge.add(bone().tinted(all(1.3))).disc({0, 1.2, -1.025}, 0.082, 0.02);
    gauge.add(red()).capsule({0, 1.2, -1.045}, {0.04, 1.25, -1.045}, 0.011);
    for (const double side : bothSides) {
        Part& valve = model.part(bronze()).capsule({side * 0.31, 0.52, -1.02}, {side * 0.31, 1.08, -1.02}, 0.022);
        valve.add(red()).ring({side * 0.31, 1.08, -1.07}, 0.06, 0.018);
    }
}

void addSide(Model& model, double side)
{
    Part& bunker = model.part(green()).box({side * 0.59, 0.92, -0.78}, {0.13, 0.2, 0.42}, 0.04);
    bunker.add(gold()).box({side * 0.59, 1.1, -0.78}, {0.145, 0.02, 0.44}, 0.015);
    bunker.ellipsoid({side * 0.72, 0.91, -0.78}, {0.02, 0.09, 0.18});
    Part& coal = model.part(blackIron().tinted(all(0.3)));
    for (int lump = 0; lump < 9; ++lump) {
        coal.box({side * 0.59 + 0.05 * jitter(lump), 1.13 + 0.03 * chance(lump, 1), -1.1 + lump * 0.08}, all(0.05),
                 0.012, yaw(lump * 50) * pitch(lump * 35));
    }

    for (const double z : {-0.72, 0.0})
        model.place(wheel(red(), side, z, 0.3));
    Part& cylinder = model.part(green()).disc({side * 0.58, 0.47, 0.82}, 0.15, 0.22, 0.03);
    cylinder.add(gold()).disc({side * 0.58, 0.47, 1.04}, 0.16, 0.025, 0.015);
    cylinder.disc({side * 0.58, 0.47, 0.6}, 0.16, 0.025, 0.015).sphere({side * 0.58, 0.47, 1.06}, 0.05);
    cylinder.add(bronze()).curve({side * 0.58, 0.6, 0.82}, {side * 0.6, 1.0, 0.82}, {side * 0.4, 1.05, 0.82}, 0.035,
                                 0.035);
    Part& rods = model.part(steel()).box({side * 0.68, 0.3, -0.36}, {0.02, 0.032, 0.4}, 0.012);
    rods.capsule({side * 0.71, 0.3, 0}, {side * 0.62, 0.47, 0.6}, 0.028).add(gold());
    for (const double z : {-0.72, 0.0})
        rods.sphere({side * 0.7, 0.3, z}, 0.05);
}

Model engine()
{
    Model model = underframe();
    model.part(blackIron()).box({0, 0.48, 0}, {0.46, 0.04, 1.25}, 0.015);
    addBoiler(model);
    addFirebox(model);
    for (const double side : bothSides) {
        addSide(model, side);
        Part& beam = model.part(red()).box({0, 0.41, side * 1.27}, {0.62, 0.09, 0.05}, 0.02);
        shapes::rivets(beam.add(gold()), {-0.54, 0.41, side * 1.315}, {0.54, 0.41, side * 1.315}, 6, 0.024);
    }
    Part& guard = model.part(iron());
    for (int bar = -4; bar <= 4; ++bar)
        guard.capsule({bar * 0.12, 0.33, 1.28}, {bar * 0.14, 0.14, 1.52 - std::abs(bar) * 0.045}, 0.024);
    return model.animate(3, 4);
}

const Recipe recipe("railway-engine", [](Sheet& sheet) { addWagon(sheet, "Engine", engine()); });

} // namespace
} // namespace dm::bake
