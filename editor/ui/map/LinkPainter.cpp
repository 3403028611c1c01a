#include "editor/ui/map/LinkPainter.h"

#include "editor/ui/style/Theme.h"

#include <QPainterPath>

namespace dm::editor {
namespace {

/// The point that lies `distance` from `from`, toward `to`.
QPointF toward(QPointF from, QPointF to, double distance)
{
    QLineF line(from, to);
    line.setLength(distance);
    return line.p2();
}

} // namespace

LinkPainter::LinkPainter(QPainter& painter, MapGeometry geometry, double pixelRatio)
    : m_painter(painter), m_geometry(geometry), m_pixelRatio(pixelRatio)
{
    painter.setRenderHint(QPainter::Antialiasing);
}

void LinkPainter::paint(const Links& links, const std::optional<ObjectRef>& selection)
{
    for (const Links::Area& area : links.areas)
        paintArea(area, area.device == selection);
    for (const bool isBright : {false, true}) {
        // Far out, the rest would only hide the level.
        if (!isBright && m_geometry.tileSide < MapGeometry::smallestDetailed)
            continue;
        for (const Links::Arrow& arrow : links.arrows) {
            if (isBright == (arrow.from.object == selection || arrow.to.object == selection))
                paintArrow(arrow, isBright);
        }
    }
}

void LinkPainter::paintArrow(const Links::Arrow& arrow, bool isBright)
{
    const double side = m_geometry.tileSide;
    const double stub = 42 * m_pixelRatio;
    const double descent = arrow.to.object.place.level > arrow.from.object.place.level ? stub : -stub;
    QPointF from = arrow.from.point * side;
    QPointF to = arrow.to.point * side;
    if (!arrow.from.otherLevel.isEmpty())
        from = to - QPointF(stub, descent);
    if (!arrow.to.otherLevel.isEmpty())
        to = from + QPointF(stub, descent);
    const double length = QLineF(from, to).length();
    if (length < 1)
        return;

    // It bows to its left, so that it stands clear of a corridor and of an arrow that comes back.
    const QPointF along = (to - from) / length;
    const QPointF control = (from + to) / 2 + QPointF(along.y(), -along.x()) * std::min(length * 0.22, side * 1.5);
    const double clearance = std::min(side, length) * 0.22;
    const double headLength = std::min(std::clamp(side * 0.2, 6 * m_pixelRatio, 12 * m_pixelRatio), length * 0.4);
    const QPointF tail = toward(from, control, clearance);
    const QPointF tip = toward(to, control, arrow.to.otherLevel.isEmpty() ? clearance : 11 * m_pixelRatio);
    const QPointF neck = toward(tip, control, headLength);
    const QPointF barb = QPointF((tip - neck).y(), -(tip - neck).x()) * 0.45;
    QPainterPath shaft(tail);
    shaft.quadTo(control, neck);
    const QPolygonF head({tip, neck + barb, neck - barb});

    const QColor colour = arrow.isWire ? theme::wire : theme::marker;
    const double width = (isBright ? 2.6 : 1.7) * m_pixelRatio;
    m_painter.save();
    m_painter.setOpacity(isBright ? 1 : 0.78);
    m_painter.strokePath(shaft, QPen(withAlpha(theme::ink, 170), width + 2 * m_pixelRatio));
    m_painter.strokePath(shaft, QPen(colour, width, arrow.isWire ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
    m_painter.setPen(QPen(theme::ink, m_pixelRatio));
    m_painter.setBrush(colour);
    m_painter.drawPolygon(head);
    m_painter.drawEllipse(tail, width + m_pixelRatio, width + m_pixelRatio);
    m_painter.setOpacity(isBright ? 1 : 0.85);
    if (!arrow.from.otherLevel.isEmpty())
        paintTag(from, arrow.from.otherLevel, colour);
    if (!arrow.to.otherLevel.isEmpty())
        paintTag(to, arrow.to.otherLevel, colour);
    m_painter.restore();
}

void LinkPainter::paintArea(const Links::Area& area, bool isBright)
{
    const QColor colour = area.blocks ? theme::danger : theme::area;
    const QRectF box(QPointF(area.tiles.topLeft()) * m_geometry.tileSide,
                     QSizeF(area.tiles.size()) * m_geometry.tileSide);
    m_painter.setPen(QPen(withAlpha(colour, isBright ? 255 : 170), (isBright ? 2 : 1) * m_pixelRatio));
    m_painter.setBrush(withAlpha(colour, isBright ? 64 : 40));
    m_painter.drawRect(box.marginsRemoved(QMarginsF(1, 1, 1, 1) * m_geometry.tileSide / 24));
}

void LinkPainter::paintTag(QPointF point, const QString& text, const QColor& colour)
{
    QFont font = m_painter.font();
    font.setPixelSize(qRound(11 * m_pixelRatio));
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text, Qt::ElideRight, 120 * m_pixelRatio);
    QRectF box(0, 0, metrics.horizontalAdvance(shown) + 10 * m_pixelRatio, metrics.height() + 2 * m_pixelRatio);
    box.moveCenter(point);
    m_painter.setFont(font);
    m_painter.setPen(QPen(colour, m_pixelRatio));
    m_painter.setBrush(theme::well);
    m_painter.drawRoundedRect(box, 4 * m_pixelRatio, 4 * m_pixelRatio);
    m_painter.drawText(box, Qt::AlignCenter | Qt::TextSingleLine, shown);
}

} // namespace dm::editor
