// What earlier adventurers left behind: picks, a rope and a horn.

#include "tools/bake/models/items/Lapidary.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace outfitting;
using namespace lapidary;

/// A hook, a rake and a wrench, fanned out from a ring.
Model lockpicks()
{
    const std::vector<std::vector<Vec3>> tips{
        {{0, 0.1, 0}, {0, 0.25, 0}, {-0.04, 0.255, 0}},
        {{0, 0.1, 0}, {0, 0.19, 0}, {0.018, 0.215, 0}, {-0.012, 0.243, 0}, {0.014, 0.275, 0}},
        {{0, 0.1, 0}, {0, 0.225, 0}, {0.014, 0.255, 0}, {0.042, 0.255, 0}, {0.05, 0.23, 0}}};
    Model model;
    model.part(brass()).ring({}, 0.04, 0.01);
    double turn = -30;
    for (const std::vector<Vec3>& tip : tips) {
        Part& pick = addCord(model.part(silver(), {{}, roll(turn)}), tip, 0.008);
        pick.add(hide(rgb(0xc04830))).capsule({0, 0.055, 0}, {0, 0.125, 0}, 0.011, 0.017);
        turn += 30;
    }
    return model;
}

/// Adds a rope through the points, with its lay shown by slanting lumps.
void layRope(Model& model, const std::vector<Vec3>& points)
{
    for (size_t i = 1; i < points.size(); ++i) {
        model.part(cloth(rgb(i % 2 == 0 ? 0xe8c888 : 0xc09458)))
            .ellipsoid(points[i], {0.018, 0.036, 0.021}, along(points[i] - points[i - 1]) * roll(38));
    }
}

/// A coil, bound at the top, with one end hanging loose.
Model coiledRope()
{
    Model model;
    for (int turn = 0; turn < 3; ++turn) {
        const int lumps = 16 + turn * 6;
        std::vector<Vec3> loop;
        for (int i = 0; i <= lumps; ++i) {
            const Vec3 round = onCircle(360.0 * i / lumps, 1);
            loop.push_back(
                {round.x * (0.068 + turn * 0.044), round.y * (0.1 + turn * 0.036) - turn * 0.016, -turn * 0.008});
        }
        layRope(model, loop);
    }
    std::vector<Vec3> end;
    for (int i = 0; i <= 8; ++i)
        end.push_back({0.11 + i * 0.016 - 0.025 * std::sin(i * 0.7), 0.02 - i * 0.029, 0.035});
    layRope(model, end);
    Part& binding = model.part(hide(rgb(0xb03828)));
    for (const double x : {-0.024, 0.0, 0.024})
        binding.capsule({x, 0.095, 0.008}, {x * 1.2, 0.145, 0.008}, 0.022);
    return model;
}

/// An ox horn, dark toward its mouthpiece, with gilt bands and a strap.
Model warHorn()
{
    const auto spine = [](double part) {
        return onCircle(262 - part * 150, 1) * Vec3{0.19, 0.17, 0} + Vec3{0, 0.1 * part, 0};
    };
    const auto girth = [](double part) { return 0.013 + 0.058 * part * (0.5 + 0.5 * part); };
    const Material horn = glossy(rgb(0xf0e0b8)).painted([](Vec3 point, Surface& surface) {
        surface.colour = mix(rgb(0x885030), surface.colour, ramp(-0.17, 0.02, point.x + 0.04 * noise(point * 30)));
    });
    Model model;
    Part& tube = model.part(horn);
    for (int i = 0; i < 16; ++i)
        tube.capsule(spine(i / 16.0), spine((i + 1) / 16.0), girth(i / 16.0), girth((i + 1) / 16.0));
    const Rotation mouth = along(unit(spine(1) - spine(0.97)) + Vec3{0, 0, 0.6}) * pitch(-90);
    tube.carve().disc(spine(1) + mouth.z * 0.06, 0.1, 0.06, 0, mouth);
    tube.carve(cloth(rgb(0x382018))).sphere(spine(1), 0.058);
    Part& bands = model.part(polishedGold()).ring(spine(1), 0.068, 0.013, mouth);
    for (const double part : {0.0, 0.3, 0.68})
        bands.ring(spine(part), girth(part), 0.012, along(spine(part + 0.01) - spine(part)) * pitch(90));
    model.part(hide(rgb(0xc03828))).curve(spine(0.3), {-0.08, 0.22, -0.03}, spine(0.68), 0.01, 0.01);
    return model;
}

void bakeTackle(Sheet& sheet)
{
    addItem(sheet, "Lockpicks", lockpicks(),
            {.inIcon = roll(40), .onFloor = pitch(-64) * roll(55), .floorScale = 1.15});
    addItem(sheet, "Rope", coiledRope(), spread(1.15));
    addItem(sheet, "War_Horn", warHorn(), {.inIcon = roll(-12), .onFloor = pitch(-58), .floorScale = 1.15});
}

const Recipe recipe("item-tackle", bakeTackle);

} // namespace
} // namespace dm::bake
