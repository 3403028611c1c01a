// The abbey's emblems, the sun and the skull, for its floors and doors.

#include "tools/bake/kinds/DoorLeaf.h"
#include "tools/bake/maths/Distance.h"
#include "tools/bake/models/ornates/OrnateMotifs.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;
using namespace motifs;

Colour mosaicAt(Vec3 point)
{
    const double out = length(point.x, point.y);
    if (out > 1.08)
        return rgb(std::abs(folded(point, 20).x) < 0.09 ? 0xd8ccb0 : 0xa03020);
    if (out > 1.01)
        return rgb(0xd8a840);
    if (out < 0.4)
        return rgb(out < 0.32 ? 0xffdc70 : 0xb84c1c);
    if (toRays(point, 8, 0.36, 1.04) < 0)
        return rgb(0xf4bc40);
    return rgb(toRays(roll(22.5).apply(point), 8, 0.36, 0.88) < 0 ? 0xd86824 : 0x284488);
}

/// A gold sun on lapis, laid flush with the floor and worn through in places.
Model sunMosaic()
{
    const auto tesserae = [](Vec3 point, Surface& surface) {
        const double grout = std::min(std::abs(repeated(point.x, 0.08)), std::abs(repeated(point.y, 0.12)));
        const int column = stripe(point.x, 0.08);
        const int row = stripe(point.y, 0.12);
        const Vec3 middle{(column + 0.5) * 0.08, (row + 0.5) * 0.12, 0};
        const bool isLost = noise(middle * 3.3) * length(middle) + 0.2 * chance(column, row, 1) > 0.88;
        surface.colour = (isLost ? rgb(0x585044) : mosaicAt(point)) * (0.7 + 0.45 * chance(column, row)) *
                         (grout < 0.008 ? 0.45 : 1);
    };
    Model model;
    model.part({.blotches = 0, .shine = 0, .wear = 0, .paint = tesserae}, {{}, pitch(-90)}).disc({}, 1.22, 0.005);
    return model;
}

/// A red-eyed skull and crossed bones, nailed to a black lozenge.
Model deathsHead()
{
    Model model;
    model.part(cloth(rgb(0x201820))).box({}, {0.25, 0.25, 0.02}, 0.01, roll(45));
    for (const double side : bothSides)
        model.place(shapes::longBone({side * 0.29, 0.19, 0.05}, {-side * 0.27, -0.24, 0.05}, 0.03));
    return model.place(shapes::skull(bone().tinted(all(1.15)), light(rgb(0xff3018) * 1.6)),
                       {{0, 0.04, 0.12}, {}, 1.75});
}

/// A gilt sun, asleep among straight and wavy rays.
Model sunDisc()
{
    const Bounds bounds{{-0.42, -0.42, 0}, {0.42, 0.42, 0.08}};
    Model model;
    model.part(cloth(rgb(0x203470))).disc({}, 0.31, 0.012);
    model.part(brass().tinted({1.1, 0.55, 0.3})).field(bounds, [](Vec3 point) {
        const double sway = 22.5 + 4 * std::sin(length(point.x, point.y) * 42);
        return distance::toSlab(toRays(roll(sway).apply(point), 8, 0.12, 0.37) * 0.7, point.z, 0.025, 0.006);
    });
    model.part(brass().tinted(all(1.25))).field(bounds, [](Vec3 point) {
        return std::max((toRays(point, 8, 0.14, 0.42) + std::max(point.z - 0.03, 0.0)) * 0.7, -point.z);
    });
    Part& face =
        model.part(brass().tinted(all(1.35)), {{0, 0, 0.08}}).ring({}, 0.17, 0.016).ellipsoid({}, {0.165, 0.165, 0.05});
    face.blend(0.015).capsule({0, 0.04, 0.045}, {0, -0.025, 0.055}, 0.009, 0.018).blend(0);
    face.paint(cloth(rgb(0x58280c))).field({{-0.15, -0.15, 0}, {0.15, 0.15, 0.1}}, [](Vec3 point) {
        static const std::vector<Stroke> features{{{0.032, 0.036, 0.007}, {0.066, 0.018, 0.009}, {0.104, 0.036, 0.006}},
                                                  {{0.03, 0.075, 0.005}, {0.065, 0.088, 0.005}, {0.1, 0.075, 0.003}},
                                                  {{0, -0.088, 0.009}, {0.03, -0.083, 0.008}, {0.055, -0.068, 0.005}}};
        return toStrokes({std::abs(point.x), point.y, 0}, features);
    });
    return model;
}

const Recipe recipe("ornates-ossuary-emblems", [](Sheet& sheet) {
    addFloorOrnate(sheet, "Sun_Mosaic", sunMosaic());
    addDoorOrnate(sheet, "Deaths_Head", deathsHead());
    addDoorOrnate(sheet, "Sun_Disc", sunDisc());
});

} // namespace
} // namespace dm::bake
