#include "editor/ui/map/MapCanvas.h"

#include "editor/tools/picking/Picking.h"
#include "editor/ui/map/MapToolTip.h"
#include "editor/ui/map/painters/LevelPainter.h"
#include "editor/ui/map/painters/LinkPainter.h"
#include "editor/ui/map/painters/MapOverlays.h"
#include "editor/ui/style/Theme.h"

#include <QKeyEvent>
#include <QToolTip>
#include <algorithm>

namespace dm::editor {

MapCanvas::MapCanvas(Workspace& workspace)
    : m_workspace(workspace), m_viewport(*this, levelSize()), m_shownCamera(workspace.camera.pose().place.tile)
{
    setObjectName("map");
    setAccessibleName(tr("Map"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(240, 200);

    const Document* document = &workspace.document;
    connect(document, &Document::replaced, this, &MapCanvas::fit);
    connect(document, &Document::replaced, this, &MapCanvas::followLinks);
    connect(document, &Document::changed, this, &MapCanvas::follow);
    connect(document, &Document::currentLevelChanged, this, &MapCanvas::followLevel);
    connect(document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.camera, &Camera::moved, this, &MapCanvas::followCamera);
    connect(&workspace.tools, &ToolBox::choiceChanged, this, [this] { hover(m_pointer); });
    connect(&m_panKey, &PanKey::changed, this, &MapCanvas::updateCursor);
    m_moreLinks.setSingleShot(true);
    m_moreLinks.callOnTimeout(this, [this] {
        m_links.findMore(m_workspace.document);
        if (m_links.scan.isDone())
            update();
        else
            m_moreLinks.start();
    });
    followLinks();
}

std::optional<Place> MapCanvas::hoveredPlace() const
{
    if (!m_pointer)
        return {};
    const Place place = targetAt(*m_pointer).place;
    return editor::contains(m_workspace.document.dungeon(), place) ? std::optional(place) : std::nullopt;
}

std::optional<Target> MapCanvas::hoveredTarget() const
{
    return m_pointer && !m_isPanning && !m_panKey.isDown() ? std::optional(targetAt(*m_pointer)) : std::nullopt;
}

QSize MapCanvas::levelSize() const
{
    return tilesOf(m_workspace.document.dungeon().levels[m_workspace.document.currentLevel()]).size();
}

Target MapCanvas::targetAt(QPointF point) const
{
    return m_viewport.geometry().targetAt(point * devicePixelRatio() - m_viewport.origin(),
                                          m_workspace.document.currentLevel());
}

void MapCanvas::fit()
{
    m_viewport.fit(levelSize());
    followViewport();
}

void MapCanvas::zoomBy(int steps, QPointF about)
{
    m_viewport.zoomBy(steps, about);
    followViewport();
}

void MapCanvas::centreOn(QPointF tiles)
{
    m_viewport.centreOn(tiles);
    followViewport();
}

void MapCanvas::followViewport()
{
    update();
    hover(m_pointer);
    emit viewChanged();
}

void MapCanvas::reveal(TilePos pos)
{
    const QPointF middle(pos.x + 0.5, pos.y + 0.5);
    if (!m_viewport.isFitted() && !QRectF(rect()).contains(pointAt(middle)))
        centreOn(middle);
}

void MapCanvas::follow(const ChangeEvent& event)
{
    const int level = m_workspace.document.currentLevel();
    const bool movesLandings = event.tiles.contains(level - 1) || event.tiles.contains(level + 1);
    if (event.isSweeping())
        followLevel();
    else if (m_links.follow(m_workspace.document, event) || event.start || movesLandings)
        awaitLinks();
    else
        updateTiles(event.tiles.value(level));
    hover(m_pointer);
}

void MapCanvas::followLevel()
{
    // Levels of one size lie over each other, so the view stays put between them.
    if (levelSize() != m_viewport.levelSize())
        fit();
    followLinks();
    hover(m_pointer);
}

void MapCanvas::followLinks()
{
    m_links.restart(m_workspace.document);
    awaitLinks();
}

void MapCanvas::awaitLinks()
{
    if (!m_links.scan.isDone())
        m_moreLinks.start();
    update();
}

void MapCanvas::followCamera()
{
    const TilePos now = m_workspace.camera.pose().place.tile;
    const TilePos before = std::exchange(m_shownCamera, now);
    updateAround(before);
    updateAround(now);
    // The map follows a camera that walks off it, but does not jump from under a pointer that is at work.
    if (m_button == Qt::NoButton && std::abs(now.x - before.x) + std::abs(now.y - before.y) == 1)
        reveal(now);
}

void MapCanvas::updateTiles(const QRect& tiles)
{
    if (tiles.isEmpty())
        return;
    const QRect around = tiles.adjusted(-1, -1, 2, 2);
    const QRect area = QRectF(pointAt(around.topLeft()), pointAt(around.bottomRight())).toAlignedRect();
    update(area + (QMargins() + MapOverlays::reach));
}

void MapCanvas::hover(std::optional<QPointF> point)
{
    m_pointer = point;
    // The arrow from an anchor to the pointer may cross the whole map.
    if (std::exchange(m_showsAnchor, m_workspace.tools.current().anchor().has_value()) || m_showsAnchor)
        update();
    emit hoverChanged();
}

void MapCanvas::updateCursor()
{
    if (m_isPanning)
        setCursor(Qt::ClosedHandCursor);
    else
        setCursor(m_panKey.isDown() ? Qt::OpenHandCursor : Qt::ArrowCursor);
    hover(m_pointer);
}

bool MapCanvas::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipAt(m_workspace.document.dungeon(), targetAt(help->pos())), this,
                       QRect(help->pos(), QSize()).marginsAdded(QMargins() + 6));
    return true;
}

void MapCanvas::paintEvent(QPaintEvent* event)
{
    const Document& document = m_workspace.document;
    const Dungeon& dungeon = document.dungeon();
    const MapGeometry map = m_viewport.geometry();
    const double ratio = devicePixelRatio();

    QPainter painter(this);
    painter.fillRect(event->rect(), theme::backdrop);
    painter.scale(1 / ratio, 1 / ratio);
    painter.translate(m_viewport.origin());
    painter.fillRect(QRectF({}, QSizeF(levelSize()) * map.tileSide) + (QMarginsF() + qRound(ratio)), theme::border);
    const QRectF exposed = painter.transform().inverted().mapRect(QRectF(event->rect()));
    const MapSheet sheet{painter, map, map.tilesIn(exposed), ratio};
    const auto paintLayers = [&](Depth wanted) {
        for (const auto& [depth, layer] : std::as_const(m_layers)) {
            if (depth != wanted)
                continue;
            painter.save();
            layer(sheet);
            painter.restore();
        }
    };
    LevelPainter(painter, map, m_workspace.pictures, dungeon, document.currentLevel()).paint(sheet.tiles);
    paintLayers(Depth::OverLevel);

    LinkPainter links(painter, map, ratio);
    links.paint(m_links, document.selection(), sheet.tiles, visibleArea().toAlignedRect());
    if (const auto anchor = m_workspace.tools.current().anchor(); anchor && m_pointer) {
        const QPointF pointer = (*m_pointer * ratio - m_viewport.origin()) / map.tileSide;
        links.paintArrow({endAt(dungeon, *anchor, document.currentLevel()),
                          {ObjectRef::tile(targetAt(*m_pointer).place), pointer, {}}},
                         true);
    }
    paintLayers(Depth::OverLinks);

    MapOverlays overlays(painter, map, m_workspace.pictures, ratio);
    if (dungeon.start.place.level == document.currentLevel())
        overlays.paintStart(dungeon.start);
    if (!dungeon.isRock(m_workspace.camera.pose().place))
        overlays.paintCamera(m_workspace.camera.pose());
    if (const auto selected = document.selectedObject())
        overlays.paintSelection(outlineOf(dungeon, *selected));
    paintLayers(Depth::OverAll);
}

void MapCanvas::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_viewport.isFitted())
        fit();
    else
        emit viewChanged();
}

void MapCanvas::mousePressEvent(QMouseEvent* event)
{
    const Qt::MouseButton button = event->button();
    if (m_button != Qt::NoButton && m_button != button && event->buttons().testFlag(m_button))
        return;
    m_button = button;
    m_isPanning = button == Qt::MiddleButton || m_panKey.isDown();
    m_panKey.spend();
    if (!m_isPanning && (button == Qt::LeftButton || button == Qt::RightButton)) {
        m_gesture = {button == Qt::RightButton, event->modifiers().testFlag(Qt::ShiftModifier),
                     event->modifiers().testFlag(Qt::ControlModifier)};
        m_workspace.tools.press(targetAt(event->position()), m_gesture);
    }
    m_pointer = event->position();
    updateCursor();
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event)
{
    // A dialog that came up at the press, as a half-typed value was entered, has had the release.
    if (m_workspace.tools.isStroking() && event->buttons() == Qt::NoButton) {
        m_workspace.tools.release();
        m_button = Qt::NoButton;
    }
    if (m_isPanning && m_pointer) {
        m_viewport.panBy(event->position() - *m_pointer);
        followViewport();
    } else if (m_workspace.tools.isStroking()) {
        m_workspace.tools.drag(targetAt(event->position()));
    } else {
        m_gesture.isNarrow = event->modifiers().testFlag(Qt::ShiftModifier);
        m_gesture.adds = event->modifiers().testFlag(Qt::ControlModifier);
    }
    hover(event->position());
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_button)
        return;
    // A change of level ends a stroke but keeps its anchor. Letting go is then the second click.
    if (m_showsAnchor && !m_isPanning && !m_workspace.tools.isStroking() && rect().contains(event->pos()))
        m_workspace.tools.press(targetAt(event->position()), m_gesture);
    m_workspace.tools.drag(targetAt(event->position()));
    m_workspace.tools.release();
    m_isPanning = false;
    m_gesture.erases = false;
    updateCursor();
    m_button = Qt::NoButton;
}

void MapCanvas::wheelEvent(QWheelEvent* event)
{
    // A touchpad sends a notch in many small parts.
    m_wheelAngle += event->angleDelta().y();
    if (const int steps = m_wheelAngle / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
        zoomBy(steps, event->position());
    }
}

void MapCanvas::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Shift)
        m_gesture.isNarrow = true;
    else if (event->key() == Qt::Key_Escape &&
             (m_workspace.tools.isStroking() || m_showsAnchor || m_workspace.tools.borrowed()))
        m_workspace.tools.cancel();
    else if (event->key() == Qt::Key_Escape)
        m_workspace.document.select({});
    else
        event->ignore();
    updateCursor();
}

void MapCanvas::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Shift)
        m_gesture.isNarrow = false;
    updateCursor();
}

void MapCanvas::enterEvent(QEnterEvent* event)
{
    hover(event->position());
}

void MapCanvas::leaveEvent(QEvent* /*event*/)
{
    hover({});
}

void MapCanvas::focusOutEvent(QFocusEvent* /*event*/)
{
    m_workspace.tools.release();
    m_button = Qt::NoButton;
    m_isPanning = false;
    m_gesture = {};
    updateCursor();
}

} // namespace dm::editor
