// A square pit in a stone kerb: shut by two oak flaps, open, and as a hole in the ceiling of the level below,
// through which cold light falls.

#include "game/view/table/Openings.h"
#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/kinds/Well.h"
#include "tools/bake/render/Canvas.h"
#include "tools/bake/render/Palette.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr double side = layout::pitHalfSide;
constexpr Vec2 half{side, side};
constexpr double kerbWidth = 0.2;
constexpr Vec2 outerHalf{side + kerbWidth, side + kerbWidth};
/// The floor is this thick, and below that the view shows the next level.
constexpr double slab = 0.14;
constexpr std::array hingeLine{-0.75, 0.75};

Model rim()
{
    Model model = placed(kerb(half, kerbWidth, slab / 2 + 0.015), {{0, 0.01 - slab / 2, 0}});
    for (const double x : bothSides) {
        for (const double z : hingeLine) {
            model.part(blackIron())
                .box({x * (side + 0.09), 0.02, z}, {0.08, 0.018, 0.13}, 0.008)
                .add(iron())
                .capsule({x * (side + 0.01), 0.03, z - 0.15}, {x * (side + 0.01), 0.03, z + 0.15}, 0.035);
        }
    }
    return model;
}

Model shut()
{
    constexpr int planks = 5;
    constexpr double plank = (side - 0.02) / planks;
    Model model = rim();
    model.part(hollow()).box({0, -0.02, 0}, {side, 0.025, side});
    for (const double x : bothSides) {
        for (int i = 0; i < planks; ++i) {
            const Colour tone = rgb(0x7a5230) * (0.7 + 0.5 * chance(i, static_cast<int>(x)));
            model.part(wood(tone, {0, 0, 1}), {{x * (0.02 + (i + 0.5) * plank), 0, 0}})
                .box({}, {plank / 2 - 0.008, 0.026, side - 0.02}, 0.012);
        }
        for (const double z : hingeLine) {
            Part& strap =
                model.part(blackIron()).box({x * (side / 2 + 0.04), 0.025, z}, {side / 2 - 0.04, 0.012, 0.11}, 0.006);
            shapes::rivets(strap.add(steel()), {x * 0.17, 0.036, z}, {x * (side - 0.14), 0.036, z}, planks, 0.024);
        }
        model.part(bronze()).ring({x * 0.26, 0.045, 0}, 0.14, 0.022, pitch(-90));
    }
    return model;
}

void addOpen(Sheet& sheet)
{
    const Model model = rim();
    sheet.add("Pit_Open", floorIcon(model));
    for (auto [cell, piece, frame, shot] : floorSetups()) {
        const QPolygonF outside = mouthOf(frame, {0, 0.015, 0}, outerHalf);
        const QPolygonF through = mouthOf(frame, {0, 0.02, 0}, half).intersected(mouthOf(frame, {0, -slab, 0}, half));
        shot.backdrop.reset();
        shot.stencil = [&](QPoint pixel) { return covers(outside, pixel) && !covers(through, pixel); };
        addPiece(sheet, "Pit_Open", piece, placed(model, frame), shot);
    }
}

/// Stones that catch the light from above, and dark broken ones that jut out beneath them.
Model brokenLip()
{
    constexpr int stones = 9;
    constexpr double halfStone = side / stones;
    Model model;
    for (int turn = 0; turn < 4; ++turn) {
        for (int i = 0; i < stones; ++i) {
            const Frame frame{{}, yaw(turn * 90)};
            const double x = (2 * i + 1) * halfStone - side;
            for (int row = 0; row < 3; ++row) {
                const Colour sheen = rgb(0x90a8d0) * (0.45 + 0.55 * chance(i, turn, row));
                const Material lit = stone().tinted(all(0.3)).glowing(
                    [sheen](Vec3 point, double) { return sheen * (0.3 + 1.1 * clouds(point * 12)); });
                model.part(lit, frame)
                    .box({x + (row % 2) * halfStone, 0.06 + row * 0.125, -side}, {halfStone - 0.012, 0.054, 0.04},
                         0.015);
            }
            if (chance(i, turn, 7) < 0.6) {
                model.part(stone(), frame)
                    .box({x, 0.01, -side}, {halfStone * 0.8, 0.025, 0.1 + 0.3 * chance(i, turn, 8)}, 0.01,
                         yaw(30 * jitter(i, turn, 9)));
            }
        }
    }
    return model;
}

void addCeilingHoles(Sheet& sheet)
{
    Model model = placed(shaft(half, 3, 1), {{0, 0.04, 0}});
    model.place(kerb(half, kerbWidth, 0.028), {{0, 0.018, 0}}).place(brokenLip());
    for (const auto& [cell, piece] : picturesFor(Slot::Ceiling)) {
        const Frame frame{toVec3(projection::centreOf(cell)) + Vec3{0, projection::wallHeight, 0}};
        const QPolygonF outside = mouthOf(frame, {}, outerHalf);
        addPiece(sheet, "Pit_Open", piece, placed(model, frame),
                 {.lighting = torchOn(Plane::ceiling()),
                  .stencil = [&](QPoint pixel) { return covers(outside, pixel); },
                  .depthStep = 0.35});
    }
}

/// How much of the falling light lies along one pixel's line of sight: rays in the air, and a patch on the floor.
double hazeAt(QPoint pixel, Vec3 foot)
{
    constexpr int steps = 24;
    constexpr double reach = side - 0.15;
    double air = 0;
    for (int i = 0; i < steps; ++i) {
        const double z = foot.z + reach * (2 * (i + 0.5) / steps - 1);
        const Vec3 point = Camera::perspective().unproject(pixel, z) - foot;
        if (point.y < 0 || point.y > projection::wallHeight)
            continue;
        const double across = point.x / mix(reach, reach * 0.8, point.y / projection::wallHeight);
        const double rays = 0.3 + ramp(0.35, 0.75, noise({across * 5.5 + 9, 0.5, point.z * 0.5}));
        air += ramp(1, 0.8, length(across, point.z / reach)) * rays * (0.3 + square(point.y / projection::wallHeight));
    }
    double patch = 0;
    if (pixel.y() > projection::vanishingPoint.y()) {
        const Vec3 ground = toVec3(Plane::floor().pointAt(pixel)) - foot;
        patch = ramp(reach, reach * 0.7, length(ground.x, ground.z) + 0.3 * (noise(ground * 3) - 0.5));
    }
    return 0.48 * air / steps + 0.27 * patch;
}

/// Specks that sink a little way, fading in and out.
void addDust(Canvas& canvas, Vec3 foot, double phase)
{
    for (int id = 0; id < 36; ++id) {
        const double age = fraction(phase + chance(id, 1));
        const Vec3 point = foot + yaw(id * 137.5).z * (0.85 * std::sqrt(chance(id, 2))) +
                           Vec3{0.05 * age * jitter(id, 3), 0.5 + 1.6 * chance(id, 4) - 0.25 * age, 0};
        const QPoint pixel = Camera::perspective().project(point).toPoint();
        if (canvas.area().contains(pixel))
            canvas.at(pixel).opacity += 0.008 * std::min(60.0, projection::scaleAt(point.z)) * 4 * age * (1 - age);
    }
}

/// A ceiling is seen almost edge on, so it is this light that shows a hole from afar.
void addFallingLight(Sheet& sheet)
{
    constexpr int frames = 10;
    for (const auto& [cell, piece] : picturesFor(Slot::FloorOrnate)) {
        const Vec3 foot = toVec3(projection::centreOf(cell));
        const QRect area = piece.clip;
        // From within, it is a thin, still veil.
        const bool isWithin = cell == partyCell;
        Canvas haze(area);
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x)
                haze.at({x, y}) = {toDisplay(rgb(0xa8c4f0)),
                                   hazeAt({x, y}, foot) * (isWithin ? 0.4 : 1 - 0.1 * cell.ahead())};
        }
        Picture picture{Canvas(area).toImage(0), {}, 5, area.topLeft()};
        for (int frame = 0; frame < (isWithin ? 1 : frames); ++frame) {
            Canvas canvas = haze;
            if (!isWithin)
                addDust(canvas, foot, static_cast<double>(frame) / frames);
            picture.glow.append(canvas.toImage(0));
        }
        sheet.addPiece("Pit_Open/shaft/" + piece.role, picture, piece.box);
    }
}

void bakePit(Sheet& sheet)
{
    addFloorOrnate(sheet, "Pit_Shut", shut());
    addOpen(sheet);
    addCeilingHoles(sheet);
    addFallingLight(sheet);
}

const Recipe recipe("passage-pit", bakePit);

} // namespace
} // namespace dm::bake
