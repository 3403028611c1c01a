#include "editor/ui/map/painters/LinkPainter.h"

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

/// What the arrows in sight may add up to, in length, and what one costs besides.
constexpr double mostPixels = 150'000;
constexpr double pixelsToAHead = 80;

constexpr double widestTag = 170;
constexpr double longestStub = 90;

/// From the end that is on this level to the tag for the other, which is farther the more levels lie between.
QPointF stubOf(const Links::Arrow& arrow)
{
    const int descent = arrow.to.object.place.level - arrow.from.object.place.level;
    return {42, std::copysign(std::min(22.0 + 20 * std::abs(descent), longestStub), descent)};
}

} // namespace

ArrowCurve::ArrowCurve(const Links::Arrow& arrow, MapGeometry geometry, double pixelRatio)
    : from(arrow.from.point * geometry.tileSide), to(arrow.to.point * geometry.tileSide)
{
    if (!arrow.from.otherLevel.isEmpty())
        from = to - stubOf(arrow) * pixelRatio;
    if (!arrow.to.otherLevel.isEmpty())
        to = from + stubOf(arrow) * pixelRatio;
    // It bows to its left, so that it stands clear of a corridor and of an arrow that comes back.
    control = (from + to) / 2 + outward() * std::min(QLineF(from, to).length() * 0.22, geometry.tileSide * 1.5);
}

QPointF ArrowCurve::pointAt(double share) const
{
    const double rest = 1 - share;
    return rest * rest * from + 2 * rest * share * control + share * share * to;
}

QPointF ArrowCurve::outward() const
{
    const QPointF along = (to - from) / std::max(1.0, QLineF(from, to).length());
    return {along.y(), -along.x()};
}

bool mayTouch(const Links::Arrow& arrow, const QRect& tiles, MapGeometry geometry, double pixelRatio)
{
    const bool isStub = !arrow.from.otherLevel.isEmpty() || !arrow.to.otherLevel.isEmpty();
    const QPointF from = (arrow.from.otherLevel.isEmpty() ? arrow.from : arrow.to).point;
    const QPointF to = isStub ? from : arrow.to.point;
    const double margin = 1 + (isStub ? longestStub + widestTag / 2 : 12) * pixelRatio / geometry.tileSide;
    return QRectF(from, to).normalized().marginsAdded(QMarginsF() + margin).intersects(tiles);
}

bool isSelected(const Links::Arrow& arrow, const Selection& selection)
{
    return selection.has(arrow.from.object) || selection.has(arrow.to.object);
}

LinkPainter::LinkPainter(QPainter& painter, MapGeometry geometry, double pixelRatio)
    : m_painter(painter), m_geometry(geometry), m_pixelRatio(pixelRatio), m_font(painter.font())
{
    painter.setRenderHint(QPainter::Antialiasing);
    m_font.setPixelSize(qRound(11 * pixelRatio));
}

void LinkPainter::paint(const Links& links, const Selection& selection, const QRect& tiles, const QRect& sight)
{
    for (const Links::Area& area : links.areas) {
        if (area.tiles.intersects(tiles.marginsAdded(QMargins() + 1)))
            paintArea(area, selection.has(area.device));
    }
    QList<const Links::Arrow*> dim;
    QList<const Links::Arrow*> bright;
    double pixels = 0;
    for (const Links::Arrow& arrow : links.arrows) {
        const bool isBright = isSelected(arrow, selection);
        // Far out, the others would only hide the level.
        if ((!isBright && m_geometry.tileSide < MapGeometry::smallestDetailed) ||
            !mayTouch(arrow, sight, m_geometry, m_pixelRatio))
            continue;
        const ArrowCurve curve(arrow, m_geometry, m_pixelRatio);
        pixels += pixelsToAHead + std::min(QLineF(curve.from, curve.to).length(), sight.width() * m_geometry.tileSide);
        if (mayTouch(arrow, tiles, m_geometry, m_pixelRatio))
            (isBright ? bright : dim).append(&arrow);
    }
    const auto paintOne = pixels <= mostPixels * m_pixelRatio ? &LinkPainter::paintArrow : &LinkPainter::paintHairline;
    for (const Links::Arrow* arrow : std::as_const(dim))
        (this->*paintOne)(*arrow, false);
    for (const Links::Arrow* arrow : std::as_const(bright))
        (this->*paintOne)(*arrow, true);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void LinkPainter::paintHairline(const Links::Arrow& arrow, bool isBright)
{
    const ArrowCurve curve(arrow, m_geometry, m_pixelRatio);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setPen(QPen(withAlpha(arrow.isWire ? theme::wire : theme::marker, isBright ? 255 : 140), 0));
    m_painter.drawLine(curve.from, curve.to);
}

void LinkPainter::paintArrow(const Links::Arrow& arrow, bool isBright)
{
    const double side = m_geometry.tileSide;
    const auto [from, control, to] = ArrowCurve(arrow, m_geometry, m_pixelRatio);
    const double length = QLineF(from, to).length();
    if (length < 1)
        return;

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
        paintTag(from, {arrow.from.otherLevel}, colour);
    if (!arrow.to.otherLevel.isEmpty())
        paintTag(to, {arrow.to.otherLevel}, colour);
    m_painter.restore();
}

void LinkPainter::paintArea(const Links::Area& area, bool isBright)
{
    const QColor colour = area.blocks ? theme::danger : theme::area;
    const QRectF box = m_geometry.areaRect(area.tiles);
    m_painter.setPen(QPen(withAlpha(colour, isBright ? 255 : 170), (isBright ? 2 : 1) * m_pixelRatio));
    m_painter.setBrush(withAlpha(colour, isBright ? 64 : 40));
    m_painter.drawRect(box.marginsRemoved(QMarginsF(1, 1, 1, 1) * m_geometry.tileSide / 24));
}

QRectF LinkPainter::tagBox(const QStringList& lines) const
{
    const QFontMetricsF metrics(m_font);
    double width = 0;
    for (const QString& line : lines)
        width = std::max(width, metrics.horizontalAdvance(line));
    QRectF box(0, 0, std::min(width + 10 * m_pixelRatio, widestTag * m_pixelRatio),
               metrics.height() * static_cast<double>(lines.size()) + 2 * m_pixelRatio);
    box.moveCenter({});
    return box;
}

void LinkPainter::paintTag(QPointF point, const QStringList& lines, const QColor& colour)
{
    const QFontMetricsF metrics(m_font);
    const QRectF box = tagBox(lines).translated(point);
    m_painter.setFont(m_font);
    m_painter.setPen(QPen(colour, m_pixelRatio));
    m_painter.setBrush(theme::well);
    m_painter.drawRoundedRect(box, 4 * m_pixelRatio, 4 * m_pixelRatio);
    QRectF row(box.left(), box.top() + m_pixelRatio, box.width(), metrics.height());
    for (const QString& line : lines) {
        m_painter.drawText(row, Qt::AlignCenter | Qt::TextSingleLine,
                           metrics.elidedText(line, Qt::ElideRight, box.width() - 8 * m_pixelRatio));
        row.translate(0, row.height());
    }
}

} // namespace dm::editor
