// An iron fence from floor to ceiling, with a row of rings and a row of spear heads.

#include "tools/bake/kinds/Ornate.h"
#include "tools/bake/sculpt/Shapes.h"

namespace dm::bake {
namespace {

using namespace materials;
using projection::halfTile;
using projection::wallHeight;

/// Seen from the side, round bars would close up. There they are fewer, and flat in the plane of the face.
Model grating(bool isSideOn)
{
    const int bays = isSideOn ? 7 : 11;
    const double bay = 2 * halfTile / bays;
    const double stretch = isSideOn ? 2.4 : 1;
    const double depth = isSideOn ? 0.008 : 0.026;
    const Material bars = iron().tinted(all(0.8));
    Model model;
    for (const double y : {0.05, 0.72, 1.76, 2.04}) {
        Part& rail =
            model.part(blackIron()).box({0, y, 0}, {halfTile + 0.01, y < 0.1 ? 0.05 : 0.034, depth + 0.012}, 0.008);
        shapes::rivets(rail.add(steel()), {bay - halfTile, y, depth + 0.008}, {halfTile - bay, y, depth + 0.008},
                       bays - 1, 0.018);
    }
    for (int i = 1; i < bays; ++i)
        model.part(bars).box({i * bay - halfTile, wallHeight / 2, 0}, {0.024 * stretch, wallHeight / 2, depth},
                             depth * 0.8);
    for (int i = 0; i < bays; ++i) {
        const double x = (i + 0.5) * bay - halfTile;
        model.part(bars).ring({x, 1.9, 0}, 0.105, 0.016);
        model.part(bars).box({x, 0.45, 0}, {0.014 * stretch, 0.42, depth * 0.6}, depth * 0.5);
        const double width = 0.045 * stretch;
        model.part(bronze()).plate({x, 0.84, 0}, {{0, 0}, {width, 0.06}, {0, 0.2}, {-width, 0.06}}, depth * 0.6, 0.004);
    }
    for (const double side : bothSides) {
        model.part(blackIron())
            .box({side * (halfTile - 0.03 * stretch), wallHeight / 2, 0},
                 {0.03 * stretch, wallHeight / 2, depth + 0.014}, 0.008);
    }
    return model;
}

/// With no wall behind it, it casts no shadow on one.
void bakeGrating(Sheet& sheet)
{
    sheet.add("Grating", icon(grating(false), ornateIconSize));
    for (const Slot slot : {Slot::FrontOrnate, Slot::LeftOrnate}) {
        const Model model = grating(slot == Slot::LeftOrnate);
        for (auto [cell, piece, frame, shot] : wallSetups(slot)) {
            shot.backdrop.reset();
            addPiece(sheet, "Grating", piece, placed(model, frame), shot);
        }
    }
}

const Recipe recipe("passage-grating", bakeGrating);

} // namespace
} // namespace dm::bake
