// A champion's mirror: misty glass the size of a portrait, in a scrolled gilt frame.

#include "game/view/table/MirrorGlass.h"
#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/maths/Distance.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;

constexpr Vec3 middle{0, layout::glassMiddle, 0};
constexpr Vec3 glass{layout::glassHalfWidth, layout::glassHalfHeight, 0.04};

Colour mist(Vec3 point, double phase)
{
    const double swirl = clouds(point * Vec3{4, 7, 0} + onCircle(phase * 360 + point.x * 300, 0.35));
    const double depth = ramp(0.46, 0.05, length(point.x, point.y + 0.05));
    const double slant = point.y - point.x * 1.2;
    const double glint = ramp(0.05, 0.035, std::abs(slant - 0.3)) + ramp(0.018, 0.008, std::abs(slant - 0.19));
    return Colour{0.005, 0.008, 0.02} + Colour{0.07, 0.14, 0.22} * (depth * ramp(0.3, 0.8, swirl) + 0.16 * glint);
}

/// A curl that winds inward from the top of its circle, clockwise for `turn` 1.
void addScroll(Part& part, Vec3 centre, double radius, double start, double turn)
{
    const auto at = [&](int step) {
        return centre + onCircle(start + turn * step * 36, radius * (1 - step / 14.0)) + Vec3{0, 0, step * 0.003};
    };
    for (int step = 0; step < 12; ++step)
        part.capsule(at(step), at(step + 1), 0.016);
}

Model mirror()
{
    Model model;
    model.animate(12, 8).part(hollow().glowing(mist)).box({}, glass);
    const auto moulding = [&](const Material& material, double offset, double width, double height) {
        model.part(material).field(Bounds{-glass, glass}.grown(0.2), [=](Vec3 point) {
            const double out = std::max(std::abs(point.x) - glass.x, std::abs(point.y) - glass.y);
            return distance::toSlab(std::abs(out - offset) - width, point.z, height, 0.016);
        });
    };
    moulding(gold(), 0.017, 0.017, 0.07);
    moulding(cloth(rgb(0x401820)), 0.06, 0.04, 0.075);
    moulding(gold(), 0.105, 0.021, 0.11);
    for (const double side : bothSides) {
        Part& gilt = model.part(gold());
        shapes::rivets(gilt, {side * 0.38, -0.24, 0.075}, {side * 0.38, 0.24, 0.075}, 7, 0.016);
        shapes::rivets(gilt, {-0.27, side * 0.35, 0.075}, {0.27, side * 0.35, 0.075}, 8, 0.016);
        for (const double end : bothSides) {
            Part& trim = model.part(gold());
            addScroll(trim, {side * 0.15, end * 0.5, 0.07}, 0.085, side * (90 - end * 30), -side * end);
            trim.curve({side * 0.22, end * 0.54, 0.07}, {side * 0.27, end * 0.43, 0.07}, {side * 0.4, end * 0.44, 0.07},
                       0.017, 0.012);
            const Vec3 corner{side * 0.4, end * 0.37, 0.1};
            trim.disc(corner, 0.062, 0.03, 0.02).capsule(corner, corner + Vec3{side * 0.1, end * 0.1, 0}, 0.04, 0.008);
            model.part(gem(rgb(0x3070e0))).sphere(corner + Vec3{0, 0, 0.02}, 0.032);
        }
        model.part(gold())
            .ellipsoid({0, side * 0.5, 0.08}, {0.07, 0.09, 0.06})
            .capsule({0, side * 0.55, 0.08}, {0, side * 0.69, 0.1}, 0.04, 0.006);
    }
    model.part(gem(rgb(0xd02028))).ellipsoid({0, 0.5, 0.125}, {0.04, 0.056, 0.035});
    return placed(model, {middle});
}

const Recipe recipe("ornate-mirror", [](Sheet& sheet) { addWallOrnate(sheet, "Mirror", mirror()); });

} // namespace
} // namespace dm::bake
