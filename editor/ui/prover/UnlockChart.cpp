#include "editor/ui/prover/UnlockChart.h"

#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"
#include "editor/ui/style/Theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace dm::editor {
namespace {

using ChartNode = prover::Chart::Node;

constexpr int chartMargin = 12;

const TypeDef& typeOf(const World& world, const ChartNode& node)
{
    if (node.item)
        return world.dungeon().catalogs.items[*node.item];
    if (const Door* door = node.mechanism ? world.mechanisms()[*node.mechanism].as<Door>() : nullptr)
        return *door->type;
    return node.mechanism ? *world.mechanisms()[*node.mechanism].type : world.dungeon().tileType(node.site.place);
}

QString placeOf(const World& world, const ChartNode& node)
{
    const auto [level, tile] = node.site.place;
    return UnlockChart::tr("%1, %2 on %3")
        .arg(QString::number(tile.x), QString::number(tile.y), world.dungeon().levels[level].name);
}

/// A gate is reached if it is ever passed or opened.
bool isReached(const prover::Proof& proof, const ChartNode& node)
{
    return !proof.isExplored ||
           (proof.reached.contains(node.site.place) && !proof.edge.contains(node.mechanism.value_or(-1)));
}

} // namespace

UnlockChart::UnlockChart(const ProofSession& session, const Pictures& pictures)
    : m_session(session), m_pictures(pictures)
{
    setObjectName("unlockChart");
    setAccessibleName(tr("What unlocks what"));
    setMouseTracking(true);
    connect(&session, &ProofSession::changed, this, &UnlockChart::layOut);
}

/// Each node takes the free row that is nearest to that of what it needs.
void UnlockChart::layOut()
{
    const QList<ChartNode> nodes = m_session.proof() ? m_session.proof()->chart.nodes : QList<ChartNode>();
    const QSize box(fontMetrics().height() * 9, fontMetrics().height() * 2 + 6);
    const QSize pitch = box + QSize(36, 10);
    QMultiMap<int, int> byRank;
    for (int index = static_cast<int>(nodes.size()) - 1; index >= 0; --index)
        byRank.insert(nodes[index].rank, index);
    QList<int> rows(nodes.size());
    std::set<std::pair<int, int>> taken;
    QRect all;
    m_boxes.resize(nodes.size());
    for (const int index : std::as_const(byRank)) {
        const ChartNode& node = nodes[index];
        int row =
            node.needs.isEmpty() ? 0 : rows[std::ranges::min(node.needs, {}, [&](int need) { return rows[need]; })];
        const auto isFree = [&](int each) { return each >= 0 && !taken.contains({node.rank, each}); };
        for (int step = 1; !isFree(row); ++step)
            row += step % 2 == 0 ? step : -step;
        rows[index] = row;
        taken.insert({node.rank, row});
        m_boxes[index] =
            QRect(QPoint(chartMargin + node.rank * pitch.width(), chartMargin + row * pitch.height()), box);
        all |= m_boxes[index];
    }
    m_hovered.reset();
    setMinimumSize(all.right() + chartMargin, all.bottom() + chartMargin);
    update();
}

std::optional<int> UnlockChart::nodeAt(QPoint point) const
{
    const auto found = std::ranges::find_if(m_boxes, [point](const QRect& box) { return box.contains(point); });
    return found == m_boxes.end() ? std::nullopt : std::optional(static_cast<int>(found - m_boxes.begin()));
}

/// A long edge runs between two rows, so that it goes behind no box.
void UnlockChart::paintEdges(QPainter& painter, const prover::Chart& chart) const
{
    for (int index = 0; index < chart.nodes.size(); ++index) {
        for (const int need : chart.nodes[index].needs) {
            const QRectF from = m_boxes[need];
            const QRectF to = m_boxes[index];
            QPainterPath path({from.right(), from.center().y()});
            const auto bendTo = [&](QPointF end) {
                const QPointF start = path.currentPosition();
                const double middle = (start.x() + end.x()) / 2;
                path.cubicTo({middle, start.y()}, {middle, end.y()}, end);
            };
            if (chart.nodes[index].rank > chart.nodes[need].rank + 1) {
                const double lane = to.top() > from.top() ? from.bottom() + 5 : from.top() - 5;
                bendTo({from.right() + 30, lane});
                path.lineTo(to.left() - 36, lane);
            }
            const QPointF tip(to.left(), to.center().y());
            bendTo(tip - QPointF(6, 0));
            const bool isLit = m_hovered == index || m_hovered == need;
            const QColor ink = inkOf(isLit ? Tone::Accent : Tone::Quiet);
            painter.strokePath(path, QPen(ink, isLit ? 2 : 1.2));
            painter.setPen(Qt::NoPen);
            painter.setBrush(ink);
            painter.drawPolygon(QPolygonF({tip, tip - QPointF(7, 4), tip - QPointF(7, -4)}));
        }
    }
}

void UnlockChart::paintNode(QPainter& painter, const prover::Proof& proof, int index) const
{
    const World& world = m_session.world();
    const ChartNode& node = proof.chart.nodes[index];
    const QRect box = m_boxes[index];
    const bool isFatal = proof.trap && node.mechanism && proof.trap->feats.last().mechanism == node.mechanism;
    const bool isEnd = node.kind == ChartNode::Start || node.kind == ChartNode::Exit;
    QColor rim = isEnd ? inkOf(Tone::Good) : palette().color(QPalette::Mid);
    if (isFatal || !isReached(proof, node))
        rim = inkOf(Tone::Danger);
    painter.setPen(QPen(m_hovered == index ? inkOf(Tone::Accent) : rim, isFatal ? 2 : 1.2,
                        isReached(proof, node) ? Qt::SolidLine : Qt::DashLine));
    painter.setBrush(palette().color(isReached(proof, node) ? QPalette::Midlight : QPalette::Base));
    const double radius = node.kind == ChartNode::Key ? box.height() / 2.0 : 5;
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);

    const TypeDef& type = typeOf(world, node);
    const int side = box.height() - 12;
    const QRect picture(box.x() + 7, box.y() + 6, side, side);
    if (node.kind == ChartNode::Start)
        icon(Glyph::Start, Tone::Good).paint(&painter, picture);
    else
        drawCentred(painter, picture, m_pictures.fitted(type, side));
    const QString id = node.mechanism ? world.mechanisms()[*node.mechanism].id : QString();

    const QString title = node.kind == ChartNode::Start ? tr("Start") : type.name;
    const QString detail = id.isEmpty() ? placeOf(world, node) : id;
    const QRect room = box.adjusted(side + 13, 3, -6, -3);
    painter.setPen(inkOf(isReached(proof, node) ? Tone::Normal : Tone::Quiet));
    painter.drawText(room, Qt::AlignTop, fontMetrics().elidedText(title, Qt::ElideRight, room.width()));
    painter.setPen(inkOf(Tone::Quiet));
    painter.drawText(room, Qt::AlignBottom,
                     fontMetrics().elidedText(detail.simplified(), Qt::ElideRight, room.width()));
}

void UnlockChart::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(event->rect(), palette().base());
    const prover::Proof* proof = m_session.proof();
    if (!proof) {
        painter.setPen(inkOf(Tone::Quiet));
        painter.drawText(rect(), Qt::AlignCenter, tr("The chart comes with a proof."));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintEdges(painter, proof->chart);
    for (int index = 0; index < m_boxes.size(); ++index) {
        if (m_boxes[index].intersects(event->rect() + (QMargins() + 2)))
            paintNode(painter, *proof, index);
    }
}

void UnlockChart::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<int> node = nodeAt(event->pos()))
        emit visited(m_session.proof()->chart.nodes[*node].site);
}

void UnlockChart::mouseMoveEvent(QMouseEvent* event)
{
    const std::optional<int> node = nodeAt(event->pos());
    if (std::exchange(m_hovered, node) == node)
        return;
    if (node) {
        const ChartNode& under = m_session.proof()->chart.nodes[*node];
        setToolTip(editor::toolTip(typeOf(m_session.world(), under).name, placeOf(m_session.world(), under)));
    } else {
        setToolTip({});
    }
    setCursor(node ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

} // namespace dm::editor
