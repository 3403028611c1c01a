#include "editor/ui/style/glyphs/Drawing.h"

namespace dm::editor::glyphs {
namespace {

Drawing hook()
{
    return {curve(strokes({{{9, 4.5}, {4, 9.5}, {9, 14.5}}, {{4, 9.5}, {14, 9.5}}, {{14, 19.5}, {10, 19.5}}}),
                  {14, 9.5}, {21.5, 9.5}, {21.5, 19.5}, {14, 19.5})};
}

Drawing rewind()
{
    QPainterPath path = strokes({{{4.5, 4.5}, {4.5, 9.5}, {9.5, 9.5}}});
    path.moveTo(4.5, 9.5);
    path.arcTo(4.5, 4.5, 15, 15, 135, -305);
    return {path};
}

Drawing quarterTurn()
{
    return {curve(strokes({{{16.5, 10.5}, {19.5, 14}, {22.5, 10.5}}}), {8, 4}, {15, 3}, {19.5, 7}, {19.5, 13.5}),
            shape({{3, 10}, {13.5, 10}, {13.5, 20.5}, {3, 20.5}})};
}

Drawing reflection(double degrees)
{
    const QTransform turn = QTransform().translate(12, 12).rotate(degrees).translate(-12, -12);
    QPainterPath lines = strokes({{{12, 3}, {12, 21}}});
    lines.addPath(shape({{15.5, 7}, {21.5, 18}, {15.5, 18}}));
    return {turn.map(lines), turn.map(shape({{8.5, 7}, {2.5, 18}, {8.5, 18}}))};
}

Drawing stamp()
{
    QPainterPath handle({10, 13});
    handle.lineTo(10, 10);
    handle.cubicTo({4.5, 1}, {19.5, 1}, {14, 10});
    handle.lineTo(14, 13);
    handle.addPath(strokes({{{6, 21}, {18, 21}}}));
    return {handle, shape({{4, 13}, {20, 13}, {20, 17.5}, {4, 17.5}})};
}

} // namespace

std::optional<Drawing> editDrawing(Glyph glyph)
{
    switch (glyph) {
    case Glyph::Undo:
        return hook();
    case Glyph::Redo:
        return mirrored(hook());
    case Glyph::Rotate:
        return quarterTurn();
    case Glyph::MirrorAcross:
        return reflection(0);
    case Glyph::MirrorDown:
        return reflection(90);
    case Glyph::Prefab:
        return stamp();
    case Glyph::Reset:
        return rewind();
    default:
        return {};
    }
}

} // namespace dm::editor::glyphs
