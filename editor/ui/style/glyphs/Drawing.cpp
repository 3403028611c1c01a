#include "editor/ui/style/glyphs/Drawing.h"

namespace dm::editor::glyphs {

QPainterPath strokes(const QList<QList<QPointF>>& lines)
{
    QPainterPath path;
    for (const QList<QPointF>& line : lines)
        path.addPolygon(line);
    return path;
}

QPainterPath shape(const QList<QPointF>& corners)
{
    QPainterPath path = strokes({corners});
    path.closeSubpath();
    return path;
}

QPainterPath curve(QPainterPath path, QPointF from, QPointF bend1, QPointF bend2, QPointF to)
{
    path.moveTo(from);
    path.cubicTo(bend1, bend2, to);
    return path;
}

Drawing mirrored(const Drawing& drawing)
{
    const QTransform mirror(-1, 0, 0, 1, 24, 0);
    return {mirror.map(drawing.lines), mirror.map(drawing.solid)};
}

Drawing drawingOf(Glyph glyph)
{
    for (const auto family : {toolDrawing, editDrawing, playDrawing, windowDrawing}) {
        if (const auto drawing = family(glyph))
            return *drawing;
    }
    return {{}, shape({{5, 5}, {19, 5}, {19, 19}, {5, 19}})};
}

} // namespace dm::editor::glyphs
