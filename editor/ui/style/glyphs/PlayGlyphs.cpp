#include "editor/ui/style/glyphs/Drawing.h"

namespace dm::editor::glyphs {
namespace {

Drawing arrow(int rightTurns)
{
    const QTransform turn = QTransform().translate(12, 12).rotate(90 * rightTurns).translate(-12, -12);
    return {turn.map(strokes({{{12, 19}, {12, 5}}, {{6, 11}, {12, 5}, {18, 11}}}))};
}

Drawing bend()
{
    return {curve(strokes({{{10, 4}, {5, 9}, {10, 14}}, {{5, 9}, {12, 9}}, {{18, 15}, {18, 20}}}), {12, 9}, {16, 9},
                  {18, 11}, {18, 15})};
}

Drawing questionMark()
{
    QPainterPath hook({7, 8.5});
    hook.cubicTo({7, 2}, {17, 2}, {17, 8});
    hook.cubicTo({17, 12}, {12, 11.5}, {12, 15.5});
    hook.addEllipse({12, 20}, 0.6, 0.6);
    return {hook};
}

} // namespace

std::optional<Drawing> playDrawing(Glyph glyph)
{
    switch (glyph) {
    case Glyph::Play:
        return Drawing{{}, shape({{7, 4}, {20, 12}, {7, 20}})};
    case Glyph::Pause:
        return Drawing{{}, shape({{6, 5}, {10, 5}, {10, 19}, {6, 19}}) + shape({{14, 5}, {18, 5}, {18, 19}, {14, 19}})};
    case Glyph::Step:
        return Drawing{strokes({{{19, 5}, {19, 19}}}), shape({{5, 5}, {15, 12}, {5, 19}})};
    case Glyph::Restart:
        return drawingOf(Glyph::Reset);
    case Glyph::Stop:
        return Drawing{{}, shape({{6, 6}, {18, 6}, {18, 18}, {6, 18}})};
    case Glyph::Question:
        return questionMark();
    case Glyph::Prove:
        return Drawing{strokes({{{8, 11.5}, {11, 14.5}, {16, 8.5}}}),
                       shape({{12, 2.5}, {20, 5.5}, {20, 13}, {17, 18}, {12, 21.5}, {7, 18}, {4, 13}, {4, 5.5}})};
    case Glyph::Chart:
        return Drawing{strokes({{{8, 12}, {12, 12}}, {{16, 6}, {12, 6}, {12, 18}, {16, 18}}}),
                       shape({{2, 9}, {8, 9}, {8, 15}, {2, 15}}) + shape({{16, 3}, {22, 3}, {22, 9}, {16, 9}}) +
                           shape({{16, 15}, {22, 15}, {22, 21}, {16, 21}})};
    case Glyph::Forward:
        return arrow(0);
    case Glyph::Right:
        return arrow(1);
    case Glyph::Back:
        return arrow(2);
    case Glyph::Left:
        return arrow(3);
    case Glyph::TurnLeft:
        return bend();
    case Glyph::TurnRight:
        return mirrored(bend());
    default:
        return {};
    }
}

} // namespace dm::editor::glyphs
