#pragma once

#include "editor/ui/map/Links.h"
#include "editor/ui/map/MapGeometry.h"

#include <QPainter>

namespace dm::editor {

/// Draws areas as tinted rectangles, and wires and targets as arrows.
class LinkPainter {
public:
    LinkPainter(QPainter& painter, MapGeometry geometry, double pixelRatio);

    /// Those of the selection are brighter, and on top.
    void paint(const Links& links, const std::optional<ObjectRef>& selection);
    /// An end on another level is a short stub, up or down, with that level's name.
    void paintArrow(const Links::Arrow& arrow, bool isBright);

private:
    void paintArea(const Links::Area& area, bool isBright);
    void paintTag(QPointF point, const QString& text, const QColor& colour);

    QPainter& m_painter;
    MapGeometry m_geometry;
    double m_pixelRatio;
};

} // namespace dm::editor
