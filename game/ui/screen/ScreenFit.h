#pragma once

#include <QRect>

class QImage;
class QPainter;

namespace dm {

/// The game's screen, as large as fits in the middle of a window. The window is measured in device pixels.
class ScreenFit {
public:
    explicit ScreenFit(QSize window);

    double scale() const { return m_scale; }
    QRect target() const { return m_target; }
    QRect toWindow(const QRect& onScreen) const;
    QPoint toScreen(QPointF inWindow) const;

    /// Whole multiples are exact. Between them, pixels stay equal in size and blend only where two meet.
    void paint(QPainter& painter, const QImage& image) const;

private:
    double m_scale;
    QRect m_target;
};

} // namespace dm
