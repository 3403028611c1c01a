#pragma once

#include "editor/ui/Workspace.h"

#include <QWidget>

namespace dm::editor {

/// A level from above, with new bounds over it and what they would cut off in red. A drag slides the bounds.
class ResizePicture : public QWidget {
    Q_OBJECT

public:
    ResizePicture(const Workspace& workspace, int level);

    void setBounds(const QRect& bounds);
    QSize sizeHint() const override { return {420, 400}; }

signals:
    void dragged(QPoint corner);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Has both the level and the bounds in sight.
    void fit();

    const Workspace& m_workspace;
    int m_level;
    QRect m_tiles;
    QRect m_bounds;
    double m_tileSide = 1;         ///< In device pixels.
    QPoint m_origin;               ///< Of the level's north-west corner, likewise.
    std::optional<QPointF> m_grip; ///< From the corner of the bounds to the pointer, in tiles.
};

} // namespace dm::editor
