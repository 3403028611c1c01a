#include "editor/ui/style/glyphs/Drawing.h"

namespace dm::editor::glyphs {
namespace {

Drawing lens()
{
    QPainterPath glass;
    glass.addEllipse({10.5, 10.5}, 6.5, 6.5);
    return {strokes({{{15.3, 15.3}, {20.5, 20.5}}}), glass};
}

Drawing crosshair()
{
    QPainterPath ring;
    ring.addEllipse({12, 12}, 6.5, 6.5);
    return {strokes({{{12, 2}, {12, 8}}, {{12, 16}, {12, 22}}, {{2, 12}, {8, 12}}, {{16, 12}, {22, 12}}}), ring};
}

Drawing leap()
{
    return {curve(strokes({{{15, 4}, {21, 9.5}, {15, 15}}}), {3.5, 20}, {3.5, 12}, {10, 9.5}, {21, 9.5})};
}

} // namespace

std::optional<Drawing> windowDrawing(Glyph glyph)
{
    switch (glyph) {
    case Glyph::New:
        return Drawing{strokes({{{13.5, 3}, {13.5, 8.5}, {19, 8.5}}}),
                       shape({{5, 3}, {13.5, 3}, {19, 8.5}, {19, 21}, {5, 21}})};
    case Glyph::Open:
        return Drawing{strokes({{{3, 19}, {3, 5}, {9, 5}, {11, 7.5}, {19, 7.5}, {19, 11}}}),
                       shape({{3, 19}, {6.5, 11}, {22, 11}, {18.5, 19}})};
    case Glyph::Save:
        return Drawing{strokes({{{8, 4}, {8, 8.5}, {14.5, 8.5}}, {{8, 20}, {8, 13.5}, {16, 13.5}, {16, 20}}}),
                       shape({{4, 4}, {16.5, 4}, {20, 7.5}, {20, 20}, {4, 20}})};
    case Glyph::Fit:
        return Drawing{strokes({{{4, 9}, {4, 4}, {9, 4}},
                                {{15, 4}, {20, 4}, {20, 9}},
                                {{20, 15}, {20, 20}, {15, 20}},
                                {{9, 20}, {4, 20}, {4, 15}}})};
    case Glyph::Plus:
        return Drawing{strokes({{{12, 5}, {12, 19}}, {{5, 12}, {19, 12}}})};
    case Glyph::Minus:
        return Drawing{strokes({{{5, 12}, {19, 12}}})};
    case Glyph::Folded:
        return Drawing{strokes({{{9, 5}, {16, 12}, {9, 19}}})};
    case Glyph::Unfolded:
        return Drawing{strokes({{{5, 9}, {12, 16}, {19, 9}}})};
    case Glyph::Find:
        return lens();
    case Glyph::Folder:
        return Drawing{{}, shape({{3, 5}, {9, 5}, {11, 7.5}, {21, 7.5}, {21, 19}, {3, 19}})};
    case Glyph::Close:
        return Drawing{strokes({{{6, 6}, {18, 18}}, {{18, 6}, {6, 18}}})};
    case Glyph::Warning:
        return Drawing{strokes({{{12, 9.5}, {12, 14}}, {{12, 17}, {12, 17.2}}}), shape({{12, 3.5}, {22, 20}, {2, 20}})};
    case Glyph::Pick:
        return crosshair();
    case Glyph::Jump:
        return leap();
    default:
        return {};
    }
}

} // namespace dm::editor::glyphs
