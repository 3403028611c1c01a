#include "tools/bake/kinds/Well.h"

#include "tools/bake/sculpt/Ashlar.h"
#include "tools/bake/sculpt/Materials.h"

namespace dm::bake {
namespace {

/// Calls `build(model, halfLength, distance)` for each side of a rectangle, as if it were the far one.
template <typename Build>
Model onFourSides(Vec2 half, const Build& build)
{
    Model model;
    for (int turn = 0; turn < 4; ++turn) {
        Model side;
        build(side, turn % 2 == 0 ? half.x : half.y, turn % 2 == 0 ? half.y : half.x);
        model.place(side, {{}, yaw(turn * 90)});
    }
    return model;
}

} // namespace

QPolygonF mouthOf(const Frame& frame, Vec3 middle, Vec2 half)
{
    QPolygonF mouth;
    for (const Vec2 corner : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}})
        mouth << Camera::perspective().project(frame.toOuter(middle + Vec3{corner.x * half.x, 0, corner.y * half.y}));
    return mouth;
}

Model shaft(Vec2 half, int courses, double way)
{
    constexpr double course = 0.19;
    return onFourSides(half, [&](Model& side, double length, double distance) {
        const double depth = courses * course / 2 + 0.3;
        side.part(materials::hollow()).box({0, way * depth, -distance - 0.1}, {length + 0.1, depth - 0.02, 0.04});
        for (int row = 0; row < courses; ++row) {
            const int count = static_cast<int>(length * 3.4) + row % 2;
            const double stone = length / count;
            for (int i = 0; i < count; ++i) {
                block(side, {(2 * i + 1) * stone - length, way * (row + 0.5) * course, -distance - 0.05},
                      {stone - 0.006, course / 2 - 0.005, 0.05}, 0.02, 0,
                      all((way > 0 ? 0.16 : 0.8) * std::pow(0.42, row)));
            }
        }
    });
}

Model kerb(Vec2 half, double width, double thickness)
{
    const Model border = onFourSides(half, [&](Model& side, double length, double distance) {
        const double z = -distance - width / 2;
        side.part(materials::hollow())
            .box({0, aboveMoss, z - 0.02}, {length + width, thickness - 0.02, width / 2 - 0.02});
        const int count = static_cast<int>(length * 4);
        const double stone = (length + width / 2) / count;
        for (int i = 0; i < count; ++i) {
            block(side, {(2 * i + 1) * stone - length, aboveMoss, z}, {stone - 0.008, thickness, width / 2}, 0.018, 0,
                  all(1.45));
        }
    });
    return placed(border, {{0, -aboveMoss, 0}});
}

} // namespace dm::bake
