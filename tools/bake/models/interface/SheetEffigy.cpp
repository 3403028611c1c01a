#include "tools/bake/models/interface/SheetEffigy.h"

#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

/// Cloth that hangs in folds from `top` to `hem`, widening as it falls. Its width is `flatness` times its depth.
void addDrape(Part& part, Vec3 top, double hem, double topRadius, double hemRadius, double flatness)
{
    const Vec3 reach{hemRadius + 0.04, 0, hemRadius + 0.04};
    part.field({Vec3{top.x, hem - 0.04, top.z} - reach, top + reach}, [=](Vec3 point) {
        const Vec3 from = (point - top) * Vec3{1, 1, flatness};
        const double fallen = saturate(from.y / (hem - top.y));
        const double fold = std::abs(std::sin(std::atan2(from.x, from.z) * 6.5 + 0.8 * fallen));
        const double side = length(from.x, from.z) - mix(topRadius, hemRadius, fallen) - 0.035 * fallen * (fold - 0.5);
        return std::max({side * 0.7 / flatness, from.y, hem - point.y + 0.025 * (fold - 0.5)});
    });
}

void addHelm(Model& model, const Material& stone, const Material& trim)
{
    const Frame head{{0, 1.8, 0.02}, pitch(6), 1.12};
    Part& helm = model.part(stone, head).blend(0.02);
    helm.ellipsoid({0, 0.03, 0}, {0.105, 0.125, 0.115}).ellipsoid({0, -0.055, 0.02}, {0.092, 0.085, 0.11});
    helm.blend(0).carve(materials::hollow()).box({0, 0.003, 0.1}, {0.075, 0.012, 0.07});
    helm.box({0, -0.06, 0.1}, {0.013, 0.06, 0.07});
    model.part(trim, head)
        .ring({0, 0.042, 0}, 0.106, 0.012, pitch(90))
        .curve({0, 0.02, 0.12}, {0, 0.16, 0.11}, {0, 0.155, -0.02}, 0.012, 0.015);
    for (const double side : bothSides) {
        const std::vector<Vec2> wing{
            {0, -0.03},          {side * 0.06, 0},     {side * 0.045, 0.02}, {side * 0.09, 0.06},
            {side * 0.06, 0.07}, {side * 0.095, 0.15}, {side * 0.02, 0.09},  {0, 0.04}};
        model.part(stone, head).plate({side * 0.1, 0.03, 0}, wing, 0.012, 0.01);
    }
}

void addTrunk(Model& model, const Material& stone, const Material& trim)
{
    model.part(stone).ring({0, 1.635, 0.01}, 0.085, 0.035, pitch(100));
    model.part(stone)
        .blend(0.06)
        .ellipsoid({0, 1.46, 0}, {0.215, 0.185, 0.15})
        .ellipsoid({0, 1.26, 0}, {0.15, 0.17, 0.12})
        .blend(0.04)
        .capsule({0, 1.55, 0.11}, {0, 1.3, 0.115}, 0.028);
    model.part(trim).box({0, 1.12, 0}, {0.165, 0.022, 0.135}, 0.02);
    addDrape(model.part(stone), {0, 1.12, 0}, 0.72, 0.155, 0.235, 1.35);
    addDrape(model.part(stone.tinted(all(0.5))), {0, 1.6, -0.14}, 0.2, 0.24, 0.385, 3.4);
}

void addArm(Model& model, double side, const Material& stone, const Material& trim)
{
    const Vec3 shoulder{side * 0.255, 1.54, 0};
    const Vec3 elbow{side * 0.315, 1.24, 0.05};
    const Vec3 fist{side * 0.02, 1.215 + side * 0.04, 0.25};
    const Vec3 wrist = mix(fist, elbow, 0.25);
    model.part(stone).capsule(shoulder, elbow, 0.066, 0.056).capsule(elbow, wrist, 0.056, 0.04);
    model.part(stone).sphere(elbow + Vec3{side * 0.01, 0, 0.01}, 0.068);
    model.part(stone).capsule(mix(wrist, elbow, 0.35), wrist, 0.06, 0.042).box(fist, {0.055, 0.04, 0.045}, 0.028);
    for (int lame = 0; lame < 3; ++lame) {
        model.part(stone).ellipsoid(shoulder + Vec3{side * 0.022, -0.058, 0} * lame + Vec3{0, 0.025, 0},
                                    Vec3{0.125, 0.07, 0.125} * (1 - 0.13 * lame), roll(side * 26));
    }
    model.part(trim).disc({side * 0.15, 1.54, 0.125}, 0.034, 0.014, 0.01);
}

void addLeg(Model& model, double side, const Material& stone)
{
    const Vec3 knee{side * 0.125, 0.62, 0.04};
    const Vec3 ankle{side * 0.145, 0.21, 0.01};
    model.part(stone)
        .blend(0.03)
        .capsule({side * 0.09, 0.95, 0}, knee, 0.09, 0.066)
        .capsule(knee, mix(knee, ankle, 0.35), 0.058, 0.07)
        .capsule(mix(knee, ankle, 0.35), ankle, 0.068, 0.044);
    model.part(stone).ellipsoid(knee + Vec3{0, -0.005, 0.04}, {0.066, 0.058, 0.05});
    for (int lame = 0; lame < 3; ++lame) {
        model.part(stone).ellipsoid(ankle + Vec3{side * 0.022, -0.022, 0.055} * lame + Vec3{0, -0.025, 0},
                                    {0.062, 0.055 - 0.012 * lame, 0.07});
    }
}

void addSword(Model& model, const Material& stone, const Material& trim)
{
    const std::vector<Vec2> blade{{-0.042, 1.08}, {0.042, 1.08}, {0.032, 0.28}, {0, 0.12}, {-0.032, 0.28}};
    model.part(stone.tinted(all(1.5)))
        .plate({0, 0, 0.25}, blade, 0.016, 0.014)
        .carve()
        .capsule({0, 1.05, 0.272}, {0, 0.5, 0.272}, 0.012);
    Part& hilt = model.part(trim).capsule({0, 1.08, 0.25}, {0, 1.32, 0.25}, 0.018).sphere({0, 1.335, 0.25}, 0.036);
    for (const double side : bothSides)
        hilt.curve({0, 1.1, 0.26}, {side * 0.1, 1.11, 0.26}, {side * 0.145, 1.06, 0.26}, 0.024, 0.015);
}

} // namespace

Model effigy(const Material& stone, const Material& trim)
{
    Model model;
    model.part(stone.tinted(all(0.6))).box({0, 0.03, 0}, {0.4, 0.035, 0.3}, 0.015);
    model.part(stone.tinted(all(0.75))).box({0, 0.095, 0}, {0.34, 0.035, 0.28}, 0.015);
    addHelm(model, stone, trim);
    addTrunk(model, stone, trim);
    for (const double side : bothSides) {
        addArm(model, side, stone, trim);
        addLeg(model, side, stone);
    }
    addSword(model, stone, trim);
    return model;
}

} // namespace dm::bake
