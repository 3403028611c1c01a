#pragma once

#include "editor/ui/map/Links.h"
#include "editor/ui/map/MapGeometry.h"

#include <QPainter>

namespace dm::editor {

/// The line of an arrow, in device pixels.
struct ArrowCurve {
    ArrowCurve(const Links::Arrow& arrow, MapGeometry geometry, double pixelRatio);

    /// `share` runs from 0 to 1.
    QPointF pointAt(double share) const;
    /// Of length 1, toward the side to which it bows.
    QPointF outward() const;

    QPointF from;
    QPointF control;
    QPointF to;
};

/// Whether anything that is drawn for an arrow may touch these tiles.
bool mayTouch(const Links::Arrow& arrow, const QRect& tiles, MapGeometry geometry, double pixelRatio);
bool isSelected(const Links::Arrow& arrow, const Selection& selection);

/// Draws areas as tinted rectangles, and wires and targets as arrows.
class LinkPainter {
public:
    LinkPainter(QPainter& painter, MapGeometry geometry, double pixelRatio);

    /// Only those that may touch `tiles`. Those of the selection are brighter, and on top. Where there are too many in
    /// `sight` to draw in a moment, they are hairlines.
    void paint(const Links& links, const Selection& selection, const QRect& tiles, const QRect& sight);
    /// An end on another level is a short stub, up or down, with that level's name.
    void paintArrow(const Links::Arrow& arrow, bool isBright);
    /// The box of a tag with these lines, about 0, 0.
    QRectF tagBox(const QStringList& lines) const;
    void paintTag(QPointF point, const QStringList& lines, const QColor& colour);

private:
    void paintHairline(const Links::Arrow& arrow, bool isBright);
    void paintArea(const Links::Area& area, bool isBright);

    QPainter& m_painter;
    MapGeometry m_geometry;
    double m_pixelRatio;
    QFont m_font;
};

} // namespace dm::editor
