#include "editor/ui/drawing/LevelThumbnail.h"
#include "editor/ui/features/Features.h"
#include "editor/ui/map/MapCanvas.h"
#include "editor/ui/style/Theme.h"

#include <QAction>
#include <QDockWidget>
#include <QMouseEvent>
#include <QPainter>

namespace dm::editor {
namespace {

/// The whole level, with a frame around what the map shows. A click or a drag pans the map.
class Minimap : public QWidget {
public:
    Minimap(Workspace& workspace, MapCanvas& map) : m_workspace(workspace), m_map(map)
    {
        setObjectName("minimap");
        setAccessibleName(Shell::tr("Minimap"));
        setStatusTip(Shell::tr("Click or drag to pan the map. A double click fits the level."));
        setAttribute(Qt::WA_OpaquePaintEvent);
        setCursor(Qt::PointingHandCursor);
        setMinimumHeight(90);
        const Document* document = &workspace.document;
        connect(document, &Document::replaced, this, &Minimap::redraw);
        connect(document, &Document::currentLevelChanged, this, &Minimap::redraw);
        connect(document, &Document::changed, this, &Minimap::follow);
        connect(&map, &MapCanvas::viewChanged, this, qOverload<>(&QWidget::update));
    }

    QSize sizeHint() const override { return {200, 132}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Dungeon& dungeon = m_workspace.document.dungeon();
        QPainter painter(this);
        m_thumbnail.paint(painter, *this, dungeon.catalogs, m_workspace.pictures, level());
        if (dungeon.start.place.level == m_workspace.document.currentLevel())
            LevelThumbnail::paintStart(painter, placing(), dungeon.start);

        const QRect whole = placing().mapRect(QRectF(tilesOf(level()))).toRect();
        const QRect inSight = placing().mapRect(m_map.visibleArea()).toAlignedRect() & (whole + (QMargins() + 2));
        for (const QRect& part : QRegion(whole) - inSight)
            painter.fillRect(part, withAlpha(theme::backdrop, 110));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(inSight.contains(whole) ? theme::border : theme::accent, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(inSight).adjusted(0.5, 0.5, -0.5, -0.5));
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (event->buttons().testFlag(Qt::LeftButton))
            m_map.centreOn(placing().inverted().map(event->position()));
    }

    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { m_map.fit(); }

private:
    const Level& level() const { return m_workspace.document.dungeon().levels[m_workspace.document.currentLevel()]; }
    QTransform placing() const { return LevelThumbnail::placing(*this, level()); }

    void redraw()
    {
        m_thumbnail.invalidate();
        update();
    }

    void follow(const ChangeEvent& event)
    {
        const QRect tiles = event.tiles.value(m_workspace.document.currentLevel());
        if (event.isSweeping()) {
            redraw();
        } else if (!tiles.isEmpty()) {
            m_thumbnail.invalidate(tiles);
            update(placing().mapRect(QRectF(tiles + (QMargins() + 2))).toAlignedRect());
        }
        if (event.start)
            update();
    }

    Workspace& m_workspace;
    MapCanvas& m_map;
    LevelThumbnail m_thumbnail;
};

} // namespace

void installMinimap(Shell& shell)
{
    const QDockWidget* dock =
        shell.addDock("minimapDock", Shell::tr("Minimap"), Berth::LowerLeft, new Minimap(shell.workspace, shell.map));
    dock->toggleViewAction()->setShortcut(Shell::tr("Ctrl+M"));
}

} // namespace dm::editor
