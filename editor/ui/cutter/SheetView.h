#pragma once

#include "editor/ui/cutter/FrameTable.h"

#include <QWidget>

namespace dm::editor {

/// Squares behind a picture, to show where it is clear.
QBrush clearBrush();

/// The sheet with its frames outlined, where they are chosen, drawn, moved and resized.
class SheetView : public QWidget {
    Q_OBJECT

public:
    explicit SheetView(FrameTable& table);

    /// Shows the whole sheet, and keeps doing so until the author zooms or pans.
    void fit();
    void zoomBy(double factor) { zoomAbout(QRectF(rect()).center(), factor); }
    /// Where that point of the picture is in the widget.
    QPointF pointAt(QPointF pixel) const { return m_origin + pixel * m_zoom; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// What is under the pointer: a frame, and perhaps edges of it.
    struct Grip {
        int row = -1;
        Qt::Edges edges = {};
    };

    struct Drag {
        enum class Kind : std::uint8_t { Pan, Draw, Move, Resize };

        Kind kind = Kind::Pan;
        Grip grip;
        QPointF from;
        QPointF to;
        bool hasBegun = false; ///< Until the pointer has gone some way, it is a click.
    };

    QPointF pixelAt(QPointF point) const { return (point - m_origin) / m_zoom; }
    QRectF boxOf(const QRect& pixels) const;
    Grip gripAt(QPointF point) const;
    /// The frame that is being drawn or resized.
    QRect shapeOf(const Drag& drag) const;
    QPoint stepOf(const Drag& drag) const;
    void click(int row, Qt::KeyboardModifiers modifiers);
    void zoomAbout(QPointF point, double factor);
    void paintFrames(QPainter& painter) const;
    void paintFrame(QPainter& painter, const QRect& pixels, const QString& label, bool isChosen) const;

    FrameTable& m_table;
    double m_zoom = 1;
    QPointF m_origin;
    bool m_isFitted = true;
    std::optional<Drag> m_drag;
};

} // namespace dm::editor
