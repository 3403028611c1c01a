#include "editor/ui/wiring/AreaHandles.h"

#include "editor/ui/style/Theme.h"
#include "editor/ui/style/Widgets.h"

#include <QMouseEvent>
#include <QPainter>

namespace dm::editor {

AreaHandles::AreaHandles(MapCanvas& map, const Workspace& workspace) : QObject(&map), m_map(map), m_workspace(workspace)
{
    map.installEventFilter(this);
    map.addLayer(MapCanvas::Depth::OverAll, [this](const MapSheet& sheet) { paint(sheet); });
    connect(&workspace.tools, &ToolBox::choiceChanged, this, &AreaHandles::repaint);
}

bool AreaHandles::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::MouseMove || static_cast<QMouseEvent*>(event)->buttons() != Qt::NoButton)
        return false;
    const QRectF view = m_map.visibleArea();
    const QPointF tiles = view.topLeft() + static_cast<QMouseEvent*>(event)->position() * view.width() / m_map.width();
    const auto grip = AreaGrip::near(m_workspace.document.dungeon(), subject(), tiles);
    if (std::exchange(m_isOverOne, grip.has_value()) || grip)
        m_map.setCursor(grip ? cursorFor(grip->edges) : Qt::ArrowCursor);
    return false;
}

std::optional<ObjectRef> AreaHandles::subject() const
{
    const ToolId tool = m_workspace.tools.current().info().id;
    return tool == ToolId::Select || tool == ToolId::Device ? m_workspace.document.selectedObject() : std::nullopt;
}

void AreaHandles::paint(const MapSheet& sheet) const
{
    const double half = std::min(4 * sheet.pixelRatio, sheet.geometry.tileSide / 5);
    sheet.painter.setRenderHint(QPainter::Antialiasing);
    sheet.painter.setPen(QPen(theme::ink, sheet.pixelRatio));
    sheet.painter.setBrush(theme::text);
    for (const AreaGrip& grip : AreaGrip::allOf(m_workspace.document.dungeon(), subject())) {
        const QRectF box = QRectF(grip.point * sheet.geometry.tileSide, QSizeF(0, 0)) + (QMarginsF() + half);
        sheet.painter.drawRoundedRect(box, 40, 40, Qt::RelativeSize);
    }
}

void AreaHandles::repaint()
{
    const Dungeon& dungeon = m_workspace.document.dungeon();
    if (const auto selected = m_workspace.document.selectedObject();
        selected && coversTiles(typeOf(dungeon, *selected)))
        m_map.updateTiles(tilesCoveredBy(dungeon, *selected));
}

} // namespace dm::editor
