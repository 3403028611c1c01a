#include "editor/ui/map/MapCanvas.h"

#include "editor/document/edits/ObjectEdits.h"
#include "editor/tools/picking/Picking.h"
#include "editor/ui/map/LevelPainter.h"
#include "editor/ui/map/LinkPainter.h"
#include "editor/ui/map/MapOverlays.h"
#include "editor/ui/style/Labels.h"
#include "editor/ui/style/Theme.h"

#include <QKeyEvent>
#include <QToolTip>
#include <algorithm>

namespace dm::editor {
namespace {

constexpr std::array<double, 19> zooms{0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16, 20, 24, 32, 40, 48, 64, 80, 96, 128};
constexpr double naturalZoom = 32;
constexpr double largestFit = 80;
constexpr int fitMargin = 14;

/// The type, id, words and contents of what is under the pointer; empty for a tile or face with none of its own.
QString toolTipAt(const Dungeon& dungeon, const Target& target)
{
    const QList<ObjectRef> objects = objectsUnder(dungeon, target);
    if (objects.isEmpty())
        return {};
    const ObjectRef& object = objects.first();
    const TypeDef& type = typeOf(dungeon, object);
    const Details details = detailsOf(dungeon, object);
    QString words = nameIn(type, details.params, ParamType::Text);
    if (!details.contents.isEmpty())
        words = (words + ' ' +
                 MapCanvas::tr("With %1.").arg(namesOfContents(dungeon.catalogs, details.contents).join(", ")))
                    .trimmed();
    if (!details.id.isEmpty())
        return toolTip(titleOf(type, details.id), words);
    const bool isSurface = object.kind == PartKind::Tile || object.kind == PartKind::Wall;
    return isSurface && type.mechanism == MechanismKind::None ? QString() : toolTip(type.name, words);
}

} // namespace

MapCanvas::MapCanvas(Workspace& workspace) : m_workspace(workspace), m_shownCamera(workspace.camera.pose().place.tile)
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

QPointF MapCanvas::pointAt(QPointF tiles) const
{
    return (origin() + tiles * mapGeometry().tileSide) / devicePixelRatio();
}

QRectF MapCanvas::visibleArea() const
{
    const double side = mapGeometry().tileSide;
    return {-QPointF(origin()) / side, QSizeF(size()) * devicePixelRatio() / side};
}

int MapCanvas::zoomPercent() const
{
    return qRound(100 * m_zoom / naturalZoom);
}

void MapCanvas::fit()
{
    const QSizeF level = levelSize();
    const double room =
        std::min((width() - 2 * fitMargin) / level.width(), (height() - 2 * fitMargin) / level.height());
    setView(std::clamp(room < 1 ? room : std::floor(room), zooms.front(), largestFit),
            {level.width() / 2, level.height() / 2});
    m_isFitted = true;
}

MapGeometry MapCanvas::geometryAt(double zoom) const
{
    const double side = zoom * devicePixelRatio();
    return {side < 1 ? side : std::floor(side)};
}

QSize MapCanvas::levelSize() const
{
    const Level& level = m_workspace.document.dungeon().levels[m_workspace.document.currentLevel()];
    return {level.width(), level.height()};
}

QPoint MapCanvas::origin() const
{
    return (QRectF(rect()).center() * devicePixelRatio() - m_centre * mapGeometry().tileSide).toPoint();
}

Target MapCanvas::targetAt(QPointF point) const
{
    return mapGeometry().targetAt(point * devicePixelRatio() - origin(), m_workspace.document.currentLevel());
}

void MapCanvas::zoomBy(int steps, QPointF about)
{
    const auto* next = steps > 0 ? std::ranges::upper_bound(zooms, m_zoom) : std::ranges::lower_bound(zooms, m_zoom);
    const auto index = next - zooms.data() + (steps > 0 ? steps - 1 : steps);
    const double zoom = zooms[static_cast<size_t>(std::clamp<ptrdiff_t>(index, 0, zooms.size() - 1))];
    const QPointF offset = (about - QRectF(rect()).center()) * devicePixelRatio();
    setView(zoom, m_centre + offset / mapGeometry().tileSide - offset / geometryAt(zoom).tileSide);
}

void MapCanvas::setView(double zoom, QPointF centre)
{
    m_isFitted = false;
    m_shownSize = levelSize();
    m_zoom = zoom;
    // Some of the level always stays in sight.
    const QSizeF slack = QSizeF(size()) * 0.45 / zoom;
    m_centre = {std::clamp(centre.x(), -slack.width(), m_shownSize.width() + slack.width()),
                std::clamp(centre.y(), -slack.height(), m_shownSize.height() + slack.height())};
    update();
    hover(m_pointer);
    emit viewChanged();
}

void MapCanvas::reveal(TilePos pos)
{
    const QPointF middle(pos.x + 0.5, pos.y + 0.5);
    if (!m_isFitted && !QRectF(rect()).contains(pointAt(middle)))
        setView(m_zoom, middle);
}

void MapCanvas::follow(const ChangeEvent& event)
{
    const int level = m_workspace.document.currentLevel();
    const bool movesLandings = event.tiles.contains(level - 1) || event.tiles.contains(level + 1);
    if (event.isSweeping())
        followLevel();
    else if (m_links.follow(m_workspace.document, event) || event.start || movesLandings)
        update();
    else
        updateTiles(event.tiles.value(level));
    hover(m_pointer);
}

void MapCanvas::followLevel()
{
    // Levels of one size lie over each other, so the view stays put between them.
    if (levelSize() != m_shownSize)
        fit();
    followLinks();
    hover(m_pointer);
}

void MapCanvas::followLinks()
{
    m_links = linksOf(m_workspace.document);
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
    const MapGeometry map = mapGeometry();
    const double ratio = devicePixelRatio();

    QPainter painter(this);
    painter.fillRect(event->rect(), theme::backdrop);
    painter.scale(1 / ratio, 1 / ratio);
    painter.translate(origin());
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
    links.paint(m_links, document.selection(), sheet.tiles);
    if (const auto anchor = m_workspace.tools.current().anchor(); anchor && m_pointer) {
        const QPointF pointer = (*m_pointer * ratio - origin()) / map.tileSide;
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
    if (m_isFitted)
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
    if (m_isPanning && m_pointer) {
        const QPointF moved = (event->position() - *m_pointer) * devicePixelRatio();
        setView(m_zoom, m_centre - moved / mapGeometry().tileSide);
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
