#include "editor/ui/cutter/SheetView.h"

#include "editor/ui/style/Theme.h"
#include "editor/ui/style/Widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>
#include <algorithm>
#include <numeric>

namespace dm::editor {
namespace {

constexpr double gripReach = 4;
constexpr double leastZoom = 1.0 / 64;
constexpr double mostZoom = 48;

Qt::Edges edgesNear(const QRectF& box, QPointF point)
{
    // A small frame keeps a middle by which to move it.
    const double inner = std::min({gripReach, box.width() / 4, box.height() / 4});
    Qt::Edges edges;
    if (box.adjusted(-gripReach, -gripReach, gripReach, gripReach).contains(point)) {
        edges.setFlag(Qt::LeftEdge, point.x() < box.left() + inner);
        edges.setFlag(Qt::RightEdge, point.x() > box.right() - inner);
        edges.setFlag(Qt::TopEdge, point.y() < box.top() + inner);
        edges.setFlag(Qt::BottomEdge, point.y() > box.bottom() - inner);
    }
    return edges;
}

QList<int> rowsBetween(int a, int b)
{
    QList<int> rows(std::abs(a - b) + 1);
    std::iota(rows.begin(), rows.end(), std::min(a, b));
    return rows;
}

} // namespace

QBrush clearBrush()
{
    QImage squares(2, 2, QImage::Format_RGB32);
    squares.fill(theme::panel);
    squares.setPixelColor(0, 0, theme::raised);
    squares.setPixelColor(1, 1, theme::raised);
    return squares.scaled(16, 16);
}

SheetView::SheetView(FrameTable& table) : m_table(table)
{
    setObjectName("sheet");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 240);
    connect(&table, &FrameTable::replaced, this, &SheetView::fit);
    connect(&table, &FrameTable::changed, this, qOverload<>(&QWidget::update));
    const auto dropDrag = [this] { m_drag.reset(); };
    connect(&table, &FrameTable::replaced, this, dropDrag);
    connect(&table.history(), &QUndoStack::indexChanged, this, dropDrag);
}

void SheetView::fit()
{
    const QSizeF picture = m_table.sheet().picture.size().expandedTo({1, 1});
    const double room = std::min((width() - 48) / picture.width(), (height() - 48) / picture.height());
    m_zoom = std::clamp(room >= 2 ? std::floor(room) : room, leastZoom, mostZoom / 4);
    m_origin = (QRectF(rect()).center() - QPointF(picture.width(), picture.height()) * m_zoom / 2).toPoint();
    m_isFitted = true;
    update();
}

void SheetView::zoomAbout(QPointF point, double factor)
{
    const QPointF pixel = pixelAt(point);
    m_zoom = std::clamp(m_zoom * factor, leastZoom, mostZoom);
    m_origin = (point - pixel * m_zoom).toPoint();
    m_isFitted = false;
    update();
}

QRectF SheetView::boxOf(const QRect& pixels) const
{
    return {pointAt(pixels.topLeft()), QSizeF(pixels.size()) * m_zoom};
}

SheetView::Grip SheetView::gripAt(QPointF point) const
{
    const QList<NamedFrame>& frames = m_table.frames();
    for (const int row : m_table.chosen()) {
        if (const Qt::Edges edges = edgesNear(boxOf(frames[row].frame.rect), point))
            return {row, edges};
    }
    // The smallest, so that a frame inside another can be reached.
    Grip grip;
    int least = std::numeric_limits<int>::max();
    for (int row = 0; row < frames.size(); ++row) {
        const QRect& pixels = frames[row].frame.rect;
        if (boxOf(pixels).contains(point) && pixels.width() * pixels.height() <= least) {
            least = pixels.width() * pixels.height();
            grip.row = row;
        }
    }
    return grip;
}

QPoint SheetView::stepOf(const Drag& drag) const
{
    return ((drag.to - drag.from) / m_zoom).toPoint();
}

QRect SheetView::shapeOf(const Drag& drag) const
{
    const QRect whole = m_table.sheet().picture.rect();
    if (drag.kind == Drag::Kind::Draw)
        return QRectF(pixelAt(drag.from), pixelAt(drag.to)).normalized().toAlignedRect() & whole;
    QRect shape = m_table.frames()[drag.grip.row].frame.rect;
    const QPoint step = stepOf(drag);
    if (drag.grip.edges.testFlag(Qt::LeftEdge))
        shape.setLeft(std::min(shape.left() + step.x(), shape.right()));
    if (drag.grip.edges.testFlag(Qt::RightEdge))
        shape.setRight(std::max(shape.right() + step.x(), shape.left()));
    if (drag.grip.edges.testFlag(Qt::TopEdge))
        shape.setTop(std::min(shape.top() + step.y(), shape.bottom()));
    if (drag.grip.edges.testFlag(Qt::BottomEdge))
        shape.setBottom(std::max(shape.bottom() + step.y(), shape.top()));
    return shape & whole;
}

void SheetView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::backdrop);
    const QImage& picture = m_table.sheet().picture;
    const QRectF box = boxOf(picture.rect());
    painter.setBrushOrigin(m_origin);
    painter.fillRect(box & QRectF(rect()), clearBrush());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_zoom < 2);
    const QRect shown = QRectF(pixelAt({}), QSizeF(size()) / m_zoom).toAlignedRect() & picture.rect();
    if (!shown.isEmpty())
        painter.drawImage(boxOf(shown), picture, shown);
    paintFrames(painter);
}

void SheetView::paintFrames(QPainter& painter) const
{
    const QList<NamedFrame>& frames = m_table.frames();
    const QList<int> chosen = m_table.chosen();
    for (int row = 0; row < frames.size(); ++row) {
        if (!std::ranges::binary_search(chosen, row))
            paintFrame(painter, frames[row].frame.rect, frames[row].name, false);
    }
    const Drag drag = m_drag && m_drag->hasBegun ? *m_drag : Drag();
    const QPoint step = drag.kind == Drag::Kind::Move ? m_table.possibleMove(stepOf(drag)) : QPoint();
    for (const int row : chosen) {
        if (drag.kind != Drag::Kind::Resize || row != drag.grip.row)
            paintFrame(painter, frames[row].frame.rect.translated(step), frames[row].name,
                       drag.kind != Drag::Kind::Draw);
    }
    if (drag.kind == Drag::Kind::Draw || drag.kind == Drag::Kind::Resize) {
        const QRect shape = shapeOf(drag);
        paintFrame(painter, shape, tr("%1 × %2").arg(shape.width()).arg(shape.height()), true);
    }
}

void SheetView::paintFrame(QPainter& painter, const QRect& pixels, const QString& label, bool isChosen) const
{
    const QRectF box = boxOf(pixels).toRect();
    if (pixels.isEmpty() || !box.intersects(rect()))
        return;
    const QColor colour = isChosen ? theme::accent : theme::camera;
    const QRectF line = box.adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(isChosen ? withAlpha(colour, 28) : QBrush());
    painter.setPen(withAlpha(theme::ink, 150));
    painter.drawRect(line.adjusted(1, 1, -1, -1));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(isChosen ? colour : withAlpha(colour, 190));
    painter.drawRect(line);

    QFont small = font();
    small.setPixelSize(11);
    const QFontMetrics metrics(small);
    if (box.width() >= 44 && box.height() >= 3 * metrics.height()) {
        const QString text = metrics.elidedText(label.simplified(), Qt::ElideMiddle, qFloor(box.width()) - 8);
        const QRectF tag(box.topLeft(), QSizeF(metrics.horizontalAdvance(text) + 8, metrics.height() + 1));
        painter.fillRect(tag, isChosen ? colour : withAlpha(theme::ink, 200));
        painter.setFont(small);
        painter.setPen(isChosen ? theme::ink : colour);
        painter.drawText(tag, Qt::AlignCenter, text);
    }
    if (isChosen && std::min(box.width(), box.height()) >= 16) {
        for (const QPointF corner : {line.topLeft(), line.topRight(), line.bottomLeft(), line.bottomRight()})
            painter.fillRect(QRectF(corner - QPointF(2.5, 2.5), QSizeF(5, 5)), colour);
    }
}

void SheetView::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_isFitted)
        fit();
}

void SheetView::wheelEvent(QWheelEvent* event)
{
    if (!m_drag)
        zoomAbout(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

void SheetView::mousePressEvent(QMouseEvent* event)
{
    if (m_drag)
        return;
    Drag drag{Drag::Kind::Pan, gripAt(event->position()), event->position(), event->position()};
    if (event->button() == Qt::LeftButton) {
        if (drag.grip.row < 0 || event->modifiers().testFlag(Qt::ShiftModifier))
            drag.kind = Drag::Kind::Draw;
        else
            drag.kind = drag.grip.edges ? Drag::Kind::Resize : Drag::Kind::Move;
    }
    m_drag = drag;
}

void SheetView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        const Grip grip = gripAt(event->position());
        setCursor(grip.row < 0 ? Qt::CrossCursor : cursorFor(grip.edges));
        return;
    }
    Drag& drag = *m_drag;
    if (drag.kind == Drag::Kind::Pan) {
        m_origin += event->position() - drag.to;
        m_isFitted = false;
    }
    drag.to = event->position();
    drag.hasBegun = drag.hasBegun || (drag.to - drag.from).manhattanLength() >= gripReach;
    if (drag.hasBegun && drag.kind == Drag::Kind::Move && !m_table.chosen().contains(drag.grip.row))
        m_table.choose({drag.grip.row});
    update();
}

void SheetView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    update();
    if (!drag || drag->kind == Drag::Kind::Pan)
        return;
    if (!drag->hasBegun)
        click(drag->grip.row, event->modifiers());
    else if (drag->kind == Drag::Kind::Draw)
        m_table.add(shapeOf(*drag));
    else if (drag->kind == Drag::Kind::Resize)
        m_table.reshape(drag->grip.row, shapeOf(*drag));
    else
        m_table.moveChosen(stepOf(*drag));
}

void SheetView::click(int row, Qt::KeyboardModifiers modifiers)
{
    QList<int> rows = m_table.chosen();
    if (row < 0) {
        if (!modifiers)
            rows.clear();
    } else if (modifiers.testFlag(Qt::ShiftModifier) && !rows.isEmpty()) {
        rows = rowsBetween(row < rows.first() ? rows.last() : rows.first(), row);
    } else if (!modifiers.testFlag(Qt::ControlModifier)) {
        rows = {row};
    } else if (!rows.removeOne(row)) {
        rows.append(row);
    }
    m_table.choose(rows);
}

void SheetView::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (m_drag && event->key() == Qt::Key_Escape) {
        m_drag.reset();
        update();
    } else if (steps.contains(event->key())) {
        m_table.moveChosen(steps[event->key()], FrameTable::Run::Nudge);
    } else if (event->matches(QKeySequence::SelectAll) && m_table.rowCount() > 0) {
        m_table.choose(rowsBetween(0, m_table.rowCount() - 1));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace dm::editor
