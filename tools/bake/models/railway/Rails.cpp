// Iron rails on tarred sleepers, the stop at their end, and the lamp that stands by a switch.

#include "game/view/table/RailLayout.h"
#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/maths/Distance.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace layout;
using namespace materials;
using projection::halfTile;

/// A way in from the near side of its tile: straight on, or round to the left.
enum class Course : std::uint8_t { Straight, Curve };

/// The frame of the track at a part of its length, with x across it.
Frame trackAt(Course course, double part)
{
    if (course == Course::Straight)
        return {{0, 0, halfTile * (1 - 2 * part)}};
    const Rotation turn = yaw(90 * part);
    return {Vec3{-halfTile, 0, halfTile} + turn.x * halfTile, turn};
}

Model bed(Course course)
{
    const int count = course == Course::Straight ? 4 : 3;
    Model model;
    for (int index = 0; index < count; ++index) {
        const Frame frame =
            trackAt(course, (index + 0.5) / count) * Frame{{0.04 * jitter(index, 2), 0, 0}, yaw(3 * jitter(index))};
        Part& sleeper = model.part(wood(rgb(0x7c5c3c) * (0.65 + 0.45 * chance(index, 1)), {1, 0, 0}), frame);
        sleeper.box({0, 0.01, 0}, {0.86, 0.032, 0.12}, 0.016).add(blackIron());
        for (const double side : bothSides)
            sleeper.box({side * halfGauge, 0.045, 0}, {0.1, 0.014, 0.075}, 0.008);
    }
    return model;
}

Model metals(Course course)
{
    Material worn = steel();
    worn.metal = 0.45;
    const Material rusty = worn.painted([](Vec3 point, Surface& surface) {
        const double polish = ramp(railHeight - 0.035, railHeight - 0.012, point.y);
        surface.colour = mix(mix(rgb(0x3c241c), rgb(0x7c4424), noise(point * 14)), surface.colour * 1.25, polish);
        surface.metal *= polish;
    });
    const auto toRails = [course](Vec3 point) {
        const double across =
            course == Course::Straight ? point.x : length(point.x + halfTile, point.z - halfTile) - halfTile;
        const Vec3 section{std::abs(across) - halfGauge, point.y, 0};
        const double rail = std::min(distance::toBox(section - Vec3{0, railHeight - 0.02, 0}, {0.036, 0.02, 1}, 0.012),
                                     distance::toBox(section - Vec3{0, 0.06, 0}, {0.022, 0.05, 1}));
        return std::max({rail, std::abs(point.x) - halfTile - 0.01, std::abs(point.z) - halfTile - 0.01});
    };
    Model model;
    model.part(rusty).field({{-halfTile - 0.02, 0, -halfTile - 0.02}, {halfTile, railHeight, halfTile + 0.02}},
                            toRails);
    return model;
}

/// At the far end of its tile.
Model bufferStop()
{
    constexpr double z = 0.13 - halfTile;
    const Material striped = wood(rgb(0xe0d0b0), {1, 0, 0}).painted([](Vec3 point, Surface& surface) {
        if (stripe(std::abs(point.x) + point.y + 4, 0.2) % 2 == 0)
            surface.colour *= Colour{0.72, 0.09, 0.06};
    });
    Model model;
    model.part(striped).box({0, 0.44, z + 0.03}, {0.8, 0.11, 0.06}, 0.02);
    for (const double side : bothSides) {
        Part& post = model.part(wood(rgb(0x6c4c30))).box({side * halfGauge, 0.32, z - 0.04}, {0.09, 0.34, 0.08}, 0.02);
        post.add(blackIron()).box({side * halfGauge, 0.66, z - 0.04}, {0.1, 0.025, 0.09}, 0.012);
        post.capsule({side * halfGauge, 0.3, z}, {side * halfGauge, 0.1, z + 0.45}, 0.032);
        post.add(iron()).disc({side * 0.4, 0.43, z + 0.1}, 0.08, 0.03, 0.02);
    }
    return model;
}

Model switchStand(bool isThrown)
{
    const Colour colour = isThrown ? rgb(0xffa020) : rgb(0x40e880);
    Model model;
    Part& post = model.part(blackIron().tinted(all(1.3))).box({0, 0.07, 0}, {0.2, 0.07, 0.14}, 0.025);
    post.capsule({0, 0.1, -0.05}, {0, 0.85, -0.05}, 0.04, 0.028);
    Part& lantern = model.part(bronze(), {{0, 0.98, -0.05}}).box({}, {0.12, 0.14, 0.12}, 0.03);
    lantern.capsule({0, 0.1, 0}, {0, 0.2, 0}, 0.08, 0.025).add(gold()).ring({0, 0, 0.12}, 0.09, 0.018);
    lantern.add(light(colour * 1.5)).ellipsoid({0, 0, 0.11}, {0.08, 0.08, 0.04});
    Part& lever = model.part(steel(), {{0, 0.16, 0.08}, roll(isThrown ? 42 : -42)}).capsule({}, {0, 0.55, 0}, 0.022);
    lever.add(gold()).disc({}, 0.06, 0.03, 0.015).add(cloth(rgb(0xb82820))).disc({0, 0.42, 0}, 0.1, 0.035, 0.02);
    return model.flare(shapes::halo({0, 0.98, 0.1}, 0.26, colour, 0.45));
}

void addOnFloors(Sheet& sheet, const QString& name, const Model& model, double turn)
{
    for (auto [cell, piece, frame, shot] : floorSetups()) {
        shot.depthStep = 0.5;
        addPiece(sheet, name, piece, placed(model, {frame.origin, yaw(turn)}), shot);
    }
}

/// From above, for the editor's palette. Each way is a course, and the turn that lays it.
QImage plan(std::initializer_list<std::pair<Course, double>> ways, const Model& extra = {})
{
    constexpr int pixels = 48;
    Model model = extra;
    double lift = 0;
    for (const auto& [course, turn] : ways) {
        model.place(bed(course), {{0, lift += 0.004, 0}, yaw(turn)});
        model.place(metals(course), {{}, yaw(turn)});
    }
    return take(placed(model, {{}, pitch(90)}),
                {.camera = Camera::flat(pixels / projection::tileSide, QPointF(pixels, pixels) / 2),
                 .area = {0, 0, pixels, pixels},
                 .lighting = Lighting::torch({0, 0.3, 0.95}),
                 .samples = 4,
                 .isOutlined = true})
        .flattened();
}

void bakeRails(Sheet& sheet)
{
    using enum Course;
    sheet.add("Rails", plan({{Straight, 0}}));
    sheet.add("Rails_Curve", plan({{Curve, 90}}));
    sheet.add("Rails_Crossing", plan({{Straight, 0}, {Straight, 90}}));
    sheet.add("Rails_Left_Switch", plan({{Straight, 0}, {Curve, 0}}));
    sheet.add("Rails_Right_Switch", plan({{Straight, 0}, {Curve, 90}}));
    sheet.add("Rails_Fork", plan({{Curve, 0}, {Curve, 90}}));
    sheet.add("Rails_Double_Curve", plan({{Curve, 90}, {Curve, 270}}));
    sheet.add("Rails_Buffer", plan({{Straight, 0}}, placed(bufferStop(), {{0, 3, -0.5}, pitch(-90), 1.5})));

    // A way is called after the two sides that it joins, in the order far, right, near, left.
    for (const auto& [name, course, turn] : {std::tuple{"far-near", Straight, 0},
                                             {"right-left", Straight, 90},
                                             {"near-left", Curve, 0},
                                             {"right-near", Curve, 90},
                                             {"far-right", Curve, 180},
                                             {"far-left", Curve, 270}}) {
        addOnFloors(sheet, QString("Rails/bed/") + name, bed(course), turn);
        addOnFloors(sheet, QString("Rails/metals/") + name, metals(course), turn);
    }
    for (const auto& [name, turn] : {std::pair{"far", 0}, {"left", 90}, {"near", 180}, {"right", 270}})
        addOnFloors(sheet, QString("Rails/stop/") + name, bufferStop(), turn);

    constexpr ViewPoint foot;
    const QPoint origin = projection::project(foot).toPoint();
    for (const bool isThrown : {false, true}) {
        sheet.addPiece(isThrown ? "Rails/stand/on" : "Rails/stand/off",
                       take(placed(switchStand(isThrown), {toVec3(foot)}),
                            {.area = {origin - QPoint(60, 135), QSize(120, 145)}, .isOutlined = true}),
                       {origin, QSize()});
    }
}

const Recipe recipe("railway-rails", bakeRails);

} // namespace
} // namespace dm::bake
