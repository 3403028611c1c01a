#pragma once

#include "editor/ui/Workspace.h"
#include "editor/ui/map/Links.h"
#include "editor/ui/map/MapViewport.h"
#include "editor/ui/map/PanKey.h"

#include <QTimer>
#include <QWidget>

namespace dm::editor {

/// What a layer paints on: device pixels from the level's north-west corner.
struct MapSheet {
    QPainter& painter;
    MapGeometry geometry;
    QRect tiles; ///< Those that need painting.
    double pixelRatio = 1;
};

/// The current level from above. It zooms and pans, and hands the tools what the pointer is over.
class MapCanvas : public QWidget {
    Q_OBJECT

public:
    enum class Depth : std::uint8_t { OverLevel, OverLinks, OverAll };
    using Layer = std::function<void(const MapSheet&)>;

    explicit MapCanvas(Workspace& workspace);

    /// Has something more painted at every repaint. Its owner asks for those that it needs.
    void addLayer(Depth depth, Layer layer) { m_layers.append({depth, std::move(layer)}); }
    void updateTiles(const QRect& tiles);
    const Links& links() const { return m_links; }
    /// The part of the map that is in sight, in tiles.
    QRectF visibleArea() const { return m_viewport.visibleArea(); }
    void centreOn(QPointF tiles);

    /// The tile under the pointer, if there is one.
    std::optional<Place> hoveredPlace() const;
    /// What a click would be aimed at, which may be outside the level. Nothing while the map is being panned.
    std::optional<Target> hoveredTarget() const;
    /// As the buttons and keys are now.
    Gesture gesture() const { return m_gesture; }
    /// The widget's point for one on the map, measured in tiles: (1.5, 1.5) is the middle of tile 1, 1.
    QPointF pointAt(QPointF tiles) const { return m_viewport.pointAt(tiles); }
    int zoomPercent() const { return m_viewport.zoomPercent(); }

    void zoomBy(int steps) { zoomBy(steps, QRectF(rect()).center()); }
    /// Shows the whole level, and goes on doing so as the window is resized, until it is zoomed or panned.
    void fit();
    /// Pans to a tile that is out of sight.
    void reveal(TilePos pos);

signals:
    void hoverChanged();
    /// The zoom, or the part that is in sight.
    void viewChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QSize levelSize() const;
    Target targetAt(QPointF point) const;

    void zoomBy(int steps, QPointF about);
    void followViewport();
    void follow(const ChangeEvent& event);
    void followLevel();
    void followLinks();
    void awaitLinks();
    void followCamera();
    void updateAround(TilePos pos) { updateTiles(justTile(pos)); }
    void hover(std::optional<QPointF> point);
    void updateCursor();

    Workspace& m_workspace;
    MapViewport m_viewport;
    TilePos m_shownCamera;
    Links m_links;
    QTimer m_moreLinks;
    QList<std::pair<Depth, Layer>> m_layers;
    bool m_showsAnchor = false;
    int m_wheelAngle = 0;

    std::optional<QPointF> m_pointer;
    Gesture m_gesture;
    Qt::MouseButton m_button = Qt::NoButton; ///< The one that began the stroke or pan.
    bool m_isPanning = false;
    PanKey m_panKey{*this, [this] { return m_pointer.has_value(); }};
};

} // namespace dm::editor
