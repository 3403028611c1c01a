#include "editor/ui/wiring/ArrowCaptions.h"

#include "common/wiring/IdParams.h"
#include "editor/ui/map/painters/LinkPainter.h"
#include "editor/ui/style/Theme.h"

#include <algorithm>

namespace dm::editor {
namespace {

constexpr double closeZoom = 80;
constexpr qsizetype mostLines = 4;

QString lineFor(const Wire& wire)
{
    QString line = MapCanvas::tr("%1 → %2").arg(wire.event, wire.action);
    if (wire.delay == 0)
        return line;
    return wire.delay == 1 ? MapCanvas::tr("%1, 1 tick").arg(line)
                           : MapCanvas::tr("%1, %2 ticks").arg(line, QString::number(wire.delay));
}

/// Finds places for captions, where they hide neither each other nor the ends of arrows.
class CaptionLayout {
public:
    CaptionLayout(const QRectF& view, double gap) : m_view(view), m_gap(gap) {}

    void keepClear(const QRectF& box) { m_taken.append(box); }

    /// `box` is about 0, 0. An urgent caption may lie over what was to be kept clear.
    std::optional<QPointF> place(const QRectF& box, const ArrowCurve& curve, bool isUrgent)
    {
        std::optional<QPointF> best;
        double least = isUrgent ? std::numeric_limits<double>::max() : box.width() * box.height() / 20;
        for (const QPointF point : spotsBeside(box, curve)) {
            const QRectF placed = box.translated(point);
            if (!m_view.contains(placed) || overlap(placed, m_captions) > 0)
                continue;
            if (const double hidden = overlap(placed, m_taken); hidden < least) {
                best = point;
                least = hidden;
            }
            if (least == 0)
                break;
        }
        if (best)
            m_captions.append(box.translated(*best));
        return best;
    }

private:
    static double overlap(const QRectF& box, const QList<QRectF>& others)
    {
        double area = 0;
        for (const QRectF& other : others) {
            const QRectF shared = box & other;
            area += shared.width() * shared.height();
        }
        return area;
    }

    /// The best first: on the arrow, then touching it, then standing off.
    QList<QPointF> spotsBeside(const QRectF& box, const ArrowCurve& curve) const
    {
        const QPointF out = curve.outward();
        const double touching = (std::abs(out.x()) * box.width() + std::abs(out.y()) * box.height()) / 2 + m_gap;
        const bool isLong = QLineF(curve.from, curve.to).length() > 2.5 * box.width();
        QList<QPointF> spots;
        for (const double away : {isLong ? 0 : touching, touching, -touching, touching + 4 * m_gap}) {
            for (const double share : {0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92})
                spots.append(curve.pointAt(share) + out * away);
        }
        return spots;
    }

    QRectF m_view;
    double m_gap;
    QList<QRectF> m_taken;
    QList<QRectF> m_captions;
};

} // namespace

QStringList captionOf(const Document& document, const Links::Arrow& arrow)
{
    const Dungeon& dungeon = document.dungeon();
    const Details from = detailsOf(dungeon, arrow.from.object);
    const QString to = detailsOf(dungeon, arrow.to.object).id;
    QStringList lines;
    if (!arrow.isWire) {
        for (const ParamDef& param : typeOf(dungeon, arrow.from.object).params) {
            if (idsInParam(param, from.params).contains(to, Qt::CaseInsensitive))
                lines.append(param.name);
        }
        return lines;
    }
    for (const qsizetype index : document.ids().wiresOf(from.id)) {
        if (const Wire& wire = dungeon.wires[index]; sameName(wire.from, from.id) && sameName(wire.to, to))
            lines.append(lineFor(wire));
    }
    if (lines.size() > mostLines)
        return lines.first(mostLines - 1) << MapCanvas::tr("and %1 more").arg(lines.size() - mostLines + 1);
    return lines;
}

void paintCaptions(const MapSheet& sheet, const MapCanvas& map, const Document& document)
{
    const double side = sheet.geometry.tileSide;
    const bool isClose = side >= closeZoom * sheet.pixelRatio;
    const Selection& selection = document.selection();
    if (!isClose && selection.objects.isEmpty())
        return;

    // They are laid out over the whole view, so that each falls in the same place whichever tiles are repainted.
    const QRectF view(map.visibleArea().topLeft() * side, map.visibleArea().size() * side);
    const QRect tiles = sheet.geometry.tilesIn(view);
    QList<const Links::Arrow*> arrows;
    for (const Links::Arrow& arrow : map.links().arrows) {
        if (mayTouch(arrow, tiles, sheet.geometry, sheet.pixelRatio) && (isClose || isSelected(arrow, selection)))
            arrows.append(&arrow);
    }
    if (constexpr qsizetype mostCaptions = 300; arrows.size() > mostCaptions)
        return;
    std::ranges::stable_partition(arrows, [&](const Links::Arrow* arrow) { return isSelected(*arrow, selection); });

    LinkPainter links(sheet.painter, sheet.geometry, sheet.pixelRatio);
    CaptionLayout layout(view, 4 * sheet.pixelRatio);
    const auto keepClear = [&](const Links::End& end, QPointF point) {
        const QRectF thing(-0.27 * side, -0.27 * side, 0.54 * side, 0.54 * side);
        layout.keepClear((end.otherLevel.isEmpty() ? thing : links.tagBox({end.otherLevel})).translated(point));
    };
    for (const Links::Arrow* arrow : std::as_const(arrows)) {
        const ArrowCurve curve(*arrow, sheet.geometry, sheet.pixelRatio);
        keepClear(arrow->from, curve.from);
        keepClear(arrow->to, curve.to);
    }
    for (const Links::Arrow* arrow : std::as_const(arrows)) {
        const bool isBright = isSelected(*arrow, selection);
        const QStringList lines = captionOf(document, *arrow);
        const ArrowCurve curve(*arrow, sheet.geometry, sheet.pixelRatio);
        if (const auto point = layout.place(links.tagBox(lines), curve, isBright)) {
            const QColor colour = arrow->isWire ? theme::wire : theme::marker;
            links.paintTag(*point, lines, isBright ? colour : colour.darker(125));
        }
    }
}

} // namespace dm::editor
