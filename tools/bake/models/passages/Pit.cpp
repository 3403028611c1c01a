// A square pit in a stone kerb: shut by two oak flaps, open, and as a hole in the ceiling of the level below.

#include "game/view/table/Openings.h"
#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/kinds/Well.h"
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
    sheet.add("Pit_Open", icon(placed(model, {{}, pitch(55)}), 64));
    for (const auto& [cell, piece] : picturesFor(Slot::FloorOrnate)) {
        const Frame frame{toVec3(projection::centreOf(cell))};
        const QPolygonF outside = mouthOf(frame, {0, 0.015, 0}, outerHalf);
        const QPolygonF through = mouthOf(frame, {0, 0.02, 0}, half).intersected(mouthOf(frame, {0, -slab, 0}, half));
        addPiece(sheet, "Pit_Open", piece, placed(model, frame),
                 {.lighting = torchOn(Plane::floor()),
                  .stencil = [&](QPoint pixel) { return covers(outside, pixel) && !covers(through, pixel); },
                  .depthStep = 0.35});
    }
}

void addCeilingHoles(Sheet& sheet)
{
    Model model = placed(shaft(half, 3, 1), {{0, 0.04, 0}});
    model.place(kerb(half, kerbWidth, 0.028), {{0, 0.018, 0}});
    for (const auto& [cell, piece] : picturesFor(Slot::Ceiling)) {
        const Frame frame{toVec3(projection::centreOf(cell)) + Vec3{0, projection::wallHeight, 0}};
        const QPolygonF outside = mouthOf(frame, {}, outerHalf);
        addPiece(sheet, "Pit_Open", piece, placed(model, frame),
                 {.lighting = torchOn(Plane::ceiling()),
                  .stencil = [&](QPoint pixel) { return covers(outside, pixel); },
                  .depthStep = 0.35});
    }
}

void bakePit(Sheet& sheet)
{
    addFloorOrnate(sheet, "Pit_Shut", shut());
    addOpen(sheet);
    addCeilingHoles(sheet);
}

const Recipe recipe("passage-pit", bakePit);

} // namespace
} // namespace dm::bake
