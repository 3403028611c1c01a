#include "tools/bake/models/monsters/Creature.h"

namespace dm::bake {
namespace {

using namespace creature;
using namespace materials;

/// The trunk's origin is at the haunches. Paws are given for the +x side, and `stride` parts them.
struct Crouch {
    Frame trunk;
    Rotation head;
    Vec3 forepaw;
    Vec3 hindpaw;
    double stride = 0;
    Vec3 tailTip;
};

const ByPose<Crouch> crouches{{
    {{{0, 0.34, -0.25}, pitch(4)}, yaw(8) * pitch(6), {0.2, 0.03, 0.27}, {0.25, 0.03, -0.25}, 0.12, {0.3, 0.55, -1}},
    {{{0, 0.37, -0.25}, pitch(9)},
     yaw(-2) * pitch(2),
     {0.2, 0.03, 0.27},
     {0.25, 0.03, -0.25},
     -0.12,
     {-0.1, 0.68, -0.95}},
    {{{0, 0.31, -0.25}, pitch(-58)},
     pitch(-14) * yaw(10),
     {0.3, 0.72, 0.26},
     {0.28, 0.03, -0.12},
     0.02,
     {0.4, 0.8, -0.85}},
    {{{0, 0.46, 0}, pitch(-18)}, pitch(-10) * yaw(14), {0.38, 0.44, 0.68}, {0.23, 0.05, -0.3}, 0.03, {0.1, 0.6, -0.95}},
    {{{0.03, 0.31, -0.35}, roll(22) * pitch(-20)},
     yaw(-20) * pitch(-30) * roll(30),
     {0.25, 0.26, 0.24},
     {0.27, 0.03, -0.28},
     0.08,
     {0.5, 0.1, -0.95}},
}};

Material skin()
{
    return hide(rgb(0xc08878), rgb(0x986058));
}

Material coat()
{
    return fur(rgb(0xacacb4), rgb(0x70707c));
}

Model head(Pose pose)
{
    const Material incisor = bone().tinted({1.1, 0.95, 0.55});
    const Frame jaw{{0, -0.055, 0.02}, pitch(8 + 40 * gape(pose))};
    Model model;
    Part& skull = model.part(coat())
                      .blend(0.05)
                      .ellipsoid({}, {0.13, 0.11, 0.14})
                      .capsule({0, 0, 0.06}, {0, -0.02, 0.26}, 0.085, 0.04);
    skull.blend(0).add(skin()).ellipsoid({0, -0.005, 0.3}, {0.034, 0.026, 0.026});
    Part& chin = model.part(coat(), jaw)
                     .capsule({0, -0.02, 0}, {0, -0.01, 0.19}, 0.06, 0.027)
                     .paint(gums())
                     .box({0, 0.04, 0.1}, {0.045, 0.04, 0.1});
    model.part(gums()).ellipsoid({0, -0.065, 0.09}, {0.06, 0.045, 0.09});
    for (const double side : bothSides) {
        skull.carve(hollow()).ellipsoid({side * 0.078, 0.045, 0.13}, {0.04, 0.028, 0.045}, roll(-side * 25));
        skull.add(coat()).capsule({side * 0.03, 0.07, 0.16}, {side * 0.105, 0.09, 0.08}, 0.018);
        skull.add(incisor).capsule({side * 0.018, -0.045, 0.275}, {side * 0.014, -0.125, 0.275}, 0.016, 0.009);
        chin.add(incisor).capsule({side * 0.014, 0, 0.19}, {side * 0.012, 0.055, 0.21}, 0.013, 0.007);
        model.part(eyes(rgb(0xf83000), pose)).sphere({side * 0.072, 0.043, 0.122}, 0.024);
        model.part(skin(), {{side * 0.135, 0.125, -0.03}, yaw(side * 28) * roll(side * 28)})
            .ellipsoid({}, {0.058, 0.078, 0.025})
            .carve(skin().tinted({0.6, 0.35, 0.35}))
            .ellipsoid({0, 0, 0.022}, {0.045, 0.062, 0.025})
            .carve()
            .sphere({side * 0.05, 0.06, 0}, side > 0 ? 0.032 : 0.015);
        for (const double droop : {0.03, -0.04})
            model.part(coat()).capsule({side * 0.04, -0.02, 0.24}, {side * 0.16, droop, 0.2}, 0.005, 0.003);
    }
    tufts(model.part(coat()), {0, -0.01, -0.03}, {0.125, 0.1, 0.06}, 16, {0, 0, -0.1}, 0.03);
    return model;
}

Model trunk()
{
    Model model;
    model.part(coat())
        .blend(0.08)
        .ellipsoid({0, 0.03, 0}, {0.23, 0.25, 0.29})
        .ellipsoid({0, 0.02, 0.33}, {0.18, 0.19, 0.24})
        .paint(skin())
        .sphere({0.24, 0.1, 0.12}, 0.13)
        .sphere({-0.22, 0.14, -0.1}, 0.12)
        .ellipsoid({0, -0.2, 0.2}, {0.12, 0.1, 0.3})
        .blend(0)
        .paint(gums())
        .capsule({0.2, 0.15, 0.08}, {0.23, 0.03, 0.14}, 0.016);
    tufts(model.part(coat()), {0, 0.04, -0.02}, {0.21, 0.24, 0.27}, 34, {0, -0.02, -0.11}, 0.032);
    tufts(model.part(coat()), {0, 0.02, 0.34}, {0.18, 0.19, 0.18}, 28, {0, 0, -0.11}, 0.032);
    Part& hackles = model.part(fur(rgb(0x484040), rgb(0x282024)));
    for (int i = 0; i < 9; ++i) {
        const Vec3 root{0.025 * jitter(i), 0.27 - 0.004 * square(i - 3), -0.18 + 0.075 * i};
        hackles.capsule(root, root + Vec3{0.04 * jitter(i), 0.12 + 0.03 * jitter(i, 1), -0.08}, 0.036, 0.004);
    }
    return model;
}

Model leg(const Limb& limb, double thigh)
{
    Model model;
    model.part(coat())
        .capsule(limb.root, limb.joint, thigh, 0.045)
        .add(skin())
        .capsule(limb.joint, limb.end, 0.036, 0.026);
    return model.place(talons(skin(), bone(), {{}, limb.end - Vec3{limb.end.x * 0.2, 0.02, 0.1}, limb.end}, 0.036));
}

Model gnawer(Pose pose)
{
    const Crouch crouch = during(pose, crouches);
    const Frame& body = crouch.trunk;
    Model model;
    model.place(trunk(), body).place(head(pose), {body.toOuter({0, 0.03, 0.58}), crouch.head, 1.25});
    for (const double side : bothSides) {
        const Vec3 mirror{side, 1, 1};
        const Vec3 step{0, 0, side * crouch.stride};
        model.place(leg(reach(body.toOuter({side * 0.14, -0.04, 0.38}), crouch.forepaw * mirror + step, 0.17,
                              {side * 0.5, -0.3, -1}),
                        0.075));
        model.place(leg(
            reach(body.toOuter({side * 0.15, -0.04, -0.04}), crouch.hindpaw * mirror - step, 0.2, {side * 0.5, 0.2, 1}),
            0.13));
    }
    const Material scales = skin().painted(
        [](Vec3 point, Surface& surface) { surface.colour *= fraction(length(point) * 17) < 0.3 ? 0.55 : 1; });
    const Vec3 rump = body.toOuter({0, -0.03, -0.25});
    const Vec3 middle = Vec3{crouch.tailTip.x * 0.5, 0.2, -0.82} - rump;
    model.part(scales, {rump})
        .curve({}, middle * 0.5 - Vec3{0, 0.08, 0}, middle, 0.05, 0.034)
        .curve(middle, middle * 1.6 + Vec3{0, 0.1, 0}, crouch.tailTip - rump, 0.034, 0.01);
    return model;
}

const Recipe recipe("monster-gnawer", [](Sheet& sheet) {
    addMonster(sheet, "Gnawer", gnawer, {.face = {0.03, 0.36, 0.45}, .iconSpan = 0.64, .turn = 20, .tilt = 3});
});

} // namespace
} // namespace dm::bake
