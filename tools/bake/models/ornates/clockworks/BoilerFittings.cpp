// The fire, steam and lightning that drive the clockworks.

#include "tools/bake/maths/Distance.h"
#include "tools/bake/models/ornates/OrnateMotifs.h"
#include "tools/bake/sculpt/Ashlar.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace motifs;

Material castIron()
{
    return {.colour = rgb(0x3c404c), .stain = rgb(0x28262c), .bump = 0.3, .shine = 0.2, .metal = 0.2, .wear = 1.8};
}

Material copper()
{
    return {.colour = rgb(0xd8784c),
            .stain = rgb(0x985038),
            .blotches = 5,
            .bump = 0.06,
            .shine = 0.7,
            .gloss = 20,
            .metal = 0.45};
}

/// Flat bands of colour, from dull red at 0 to white at 1.
Colour fireAt(double heat)
{
    constexpr std::array bands{0x480c08U, 0xa02410U, 0xe85418U, 0xf89a28U, 0xffd858U, 0xfff6d0U};
    return rgb(bands[static_cast<size_t>(std::clamp(heat * 6, 0.0, 5.0))]) * 1.3;
}

/// A fire behind an arched grille, riveted shut in a ring of firebrick.
Model furnaceHatch()
{
    const Frame frame{{0, 1.15, 0}};
    const auto toMouth = [](Vec3 point) {
        return std::max(length(point.x, std::max(point.y, 0.0)) - 0.4, -0.36 - point.y);
    };
    const Material fire = hollow().glowing([](Vec3 point, double phase) {
        const double lick = onCircle(phase * 360 - point.y * 700 + 900 * noise({point.x * 9, 0, 0}), 0.13).x;
        return fireAt(0.56 - point.y * 0.85 - square(point.x) * 1.3 + lick + 0.1 * std::sin(point.x * 33));
    });
    Model model;
    model.animate(6, 3).flare(shapes::halo({0, 1.05, 0.1}, 0.8, rgb(0xff6820), 0.16));
    constexpr Colour brick{0.85, 0.42, 0.34};
    addArch(model, frame.origin, 0.62, 11, {0.09, 0.06}, brick);
    for (const double side : bothSides) {
        for (int i = 0; i < 3; ++i)
            block(model, {side * 0.62, 1.06 - i * 0.175, 0}, {0.09, 0.085, 0.06}, 0.015, 0, brick);
    }
    model.part(fire, frame).box({}, {0.41, 0.41, 0.085}).carve().field({all(-1), all(1)}, [=](Vec3 point) {
        return 0.02 - toMouth(point);
    });
    Part& door = model.part(castIron(), frame).field({{-0.55, -0.51, 0}, {0.55, 0.55, 0.09}}, [=](Vec3 point) {
        return distance::toSlab(std::abs(toMouth(point) - 0.07) - 0.07, point.z, 0.09, 0.02);
    });
    for (int i = -2; i <= 2; ++i)
        door.box({i * 0.135, 0, 0.08}, {0.021, 0.41, 0.012}, 0.008);
    door.box({0, 0.03, 0.08}, {0.42, 0.022, 0.014}, 0.008).box({0, -0.55, 0}, {0.71, 0.05, 0.07}, 0.02).add(brass());
    for (int i = -3; i <= 3; ++i)
        door.sphere(onCircle(i * 30, 0.47) + Vec3{0, 0, 0.085}, 0.024);
    shapes::rivets(door, {-0.47, -0.43, 0.085}, {0.47, -0.43, 0.085}, 5, 0.024);
    shapes::rivets(door, {-0.47, -0.22, 0.085}, {0.47, -0.22, 0.085}, 2, 0.024);
    return model;
}

void addFlange(Model& model, Vec3 centre, double radius, const Rotation& rotation = pitch(90))
{
    model.part(brass(), {centre, rotation})
        .disc({0, 0, 0.022}, radius + 0.035, 0.019, 0.008)
        .disc({0, 0, -0.022}, radius + 0.035, 0.019, 0.008);
}

void paintGauge(Vec3 point, Surface& surface)
{
    if (distance::toSegment(point, {-0.015, -0.015}, {0.07, 0.06}) < 0.009)
        surface.colour = rgb(0x181420);
    else if (length(point.x, point.y) > 0.075 && point.y > -0.03 && point.x > 0.03)
        surface.colour = rgb(0xd02818);
    else if (length(point.x, point.y) > 0.08 && point.y > -0.06 && std::abs(folded(point, 10).x) < 0.007)
        surface.colour = rgb(0x403840);
}

/// Copper and iron mains from floor to ceiling, with a gauge in the red.
Model steamPipes()
{
    const Material green =
        Material{.colour = rgb(0x489488), .stain = rgb(0x305c58), .blotches = 6, .bump = 0.15, .shine = 0.4};
    Model model;
    model.part(copper()).disc({-0.42, 1.11, 0.15}, 0.12, 1.11, 0, pitch(90));
    for (const double y : {0.05, 0.62, 1.75, 2.16})
        addFlange(model, {-0.42, y, 0.15}, 0.12);
    model.part(green)
        .capsule({-0.08, 2.14, 0.1}, {-0.08, 1.0, 0.1}, 0.075)
        .curve({-0.08, 1.0, 0.1}, {-0.08, 0.75, 0.1}, {0.17, 0.75, 0.1}, 0.075, 0.075)
        .capsule({0.17, 0.75, 0.1}, {0.35, 0.75, 0.1}, 0.075)
        .curve({0.35, 0.75, 0.1}, {0.6, 0.75, 0.1}, {0.6, 0.5, 0.1}, 0.075, 0.075)
        .capsule({0.6, 0.5, 0.1}, {0.6, 0.07, 0.1}, 0.075);
    for (const Vec3 joint : {Vec3{-0.08, 2.16, 0.1}, Vec3{-0.08, 1.5, 0.1}, Vec3{0.6, 0.05, 0.1}})
        addFlange(model, joint, 0.075);
    addFlange(model, {0.26, 0.75, 0.1}, 0.075, yaw(90));
    model.part(copper())
        .capsule({-0.42, 1.15, 0.24}, {0.2, 1.15, 0.24}, 0.04)
        .curve({0.2, 1.15, 0.24}, {0.36, 1.15, 0.24}, {0.36, 1.35, 0.2}, 0.04, 0.04)
        .capsule({0.36, 1.5, 0.12}, {0.36, 2.18, 0.08}, 0.035);
    const Frame gauge{{0.36, 1.48, 0.2}, {}, 1.25};
    model.part(brass(), gauge).ring({0, 0, 0.03}, 0.125, 0.022).disc({0, 0, -0.03}, 0.13, 0.05);
    model.part(cloth(rgb(0xfff8e0)).painted(paintGauge), gauge).disc({0, 0, 0.02}, 0.115, 0.012);
    return model;
}

Flare::Ink drawArc(Vec2 point, double /*phase*/)
{
    static const std::vector<Stroke> bolt{{{0, 1, 0.05},
                                           {-0.25, 0.45, 0.07},
                                           {0.25, 0.15, 0.09},
                                           {-0.22, -0.25, 0.09},
                                           {0.18, -0.55, 0.07},
                                           {0, -1, 0.05}}};
    return {all(6), ramp(0.1, 0, toStrokes({point.x, point.y, 0}, bolt))};
}

/// A spark that stands in a glass globe, between two copper coils.
Model arcLamp()
{
    constexpr Vec3 spark{0, 1.42, 0.27};
    Model model;
    model.flare(shapes::halo(spark, 0.68, rgb(0xa8c8ff), 0.3)).flare({spark, {0.15, 0.15}, drawArc});
    model.part(castIron()).box({0, spark.y, 0}, {0.13, 0.52, 0.03}, 0.025);
    const Material globe = hollow().glowing(
        [](Vec3 point, double) { return mix({0.01, 0.06, 0.75}, {0.3, 0.7, 2}, ramp(0.04, 0.17, std::abs(point.y))); });
    model.part(globe, {spark}).sphere({}, 0.18);
    for (const double side : bothSides) {
        const auto at = [&](double y) { return spark + Vec3{0, side * y, 0}; };
        model.part(brass())
            .disc(at(0.175), 0.12, 0.025, 0.015, pitch(90))
            .sphere(at(0.43), 0.05)
            .curve(at(0.43), at(0.56) - Vec3{0, 0, 0.14}, at(0.42) - Vec3{0, 0, 0.27}, 0.026, 0.026);
        Part& coil = model.part(copper());
        for (int i = 0; i < 4; ++i)
            coil.ring(at(0.225 + 0.045 * i), 0.075 - 0.01 * i, 0.022, pitch(90));
        model.part(castIron())
            .curve(at(0.18) - Vec3{0.1, 0, 0}, at(0.15) - Vec3{0.215, 0, 0}, spark - Vec3{0.215, 0, 0}, 0.014, 0.014)
            .curve(at(0.18) + Vec3{0.1, 0, 0}, at(0.15) + Vec3{0.215, 0, 0}, spark + Vec3{0.215, 0, 0}, 0.014, 0.014);
    }
    return model;
}

/// Live coals under iron bars.
Model emberGrate()
{
    const Material coals = hollow().glowing([](Vec3 point, double) {
        const double seam = ramp(0.22, 0, std::abs(noise(point * Vec3{9, 0, 5}) - 0.5));
        return fireAt((0.25 + 0.65 * seam) * (1.05 - 0.75 * dot(point, point)));
    });
    Model model;
    model.flare(shapes::halo({0, 0.12, 0}, 0.7, rgb(0xff6020), 0.22));
    model.part(coals).box({}, {0.66, 0.012, 0.66});
    Part& grate = model.part(castIron());
    for (int i = -3; i <= 3; ++i)
        grate.box({i * 0.165, 0.02, 0}, {0.026, 0.016, 0.66}, 0.01);
    grate.box({0, 0.02, 0}, {0.66, 0.018, 0.03}, 0.01);
    for (int i = 0; i < 4; ++i) {
        Part& edge = model.part(castIron(), {{}, yaw(i * 90)}).box({0, 0.01, 0.71}, {0.78, 0.03, 0.07}, 0.015);
        shapes::rivets(edge.add(brass()), {-0.71, 0.04, 0.71}, {0.355, 0.04, 0.71}, 4, 0.028);
    }
    return model;
}

const Recipe recipe("ornates-clockworks-boilers", [](Sheet& sheet) {
    addWallOrnate(sheet, "Furnace_Hatch", furnaceHatch());
    addWallOrnate(sheet, "Steam_Pipes", steamPipes());
    addWallOrnate(sheet, "Arc_Lamp", arcLamp());
    addFloorOrnate(sheet, "Ember_Grate", emberGrate());
});

} // namespace
} // namespace dm::bake
