#pragma once

#include "editor/tools/Glyph.h"

#include <QPainterPath>
#include <QTransform>
#include <optional>

namespace dm::editor::glyphs {

/// On a grid of 24 units. `solid` is washed with the ink as well as outlined.
struct Drawing {
    QPainterPath lines;
    QPainterPath solid = {};
};

QPainterPath strokes(const QList<QList<QPointF>>& lines);
QPainterPath shape(const QList<QPointF>& corners);
/// The path with a curve added.
QPainterPath curve(QPainterPath path, QPointF from, QPointF bend1, QPointF bend2, QPointF to);
Drawing mirrored(const Drawing& drawing);

// Each family draws its own glyphs, and no others.
std::optional<Drawing> toolDrawing(Glyph glyph);
std::optional<Drawing> editDrawing(Glyph glyph);
std::optional<Drawing> playDrawing(Glyph glyph);
std::optional<Drawing> windowDrawing(Glyph glyph);

Drawing drawingOf(Glyph glyph);

} // namespace dm::editor::glyphs
