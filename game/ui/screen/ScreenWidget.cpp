#include "game/ui/screen/ScreenWidget.h"

#include "game/view/table/ScreenLayout.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScreen>
#include <QtMath>

namespace dm {

QSize ScreenWidget::sizeHint() const
{
    const QSizeF room = QSizeF(screen()->availableSize()) * devicePixelRatio() * 0.92;
    const int multiple = std::max(qFloor(ScreenFit(room.toSize()).scale()), 1);
    return screen::size * (multiple / devicePixelRatio());
}

QRect ScreenWidget::mapFromScreen(const QRect& area) const
{
    const QRectF target = fit().toWindow(area);
    return QRectF(target.topLeft() / devicePixelRatio(), target.size() / devicePixelRatio()).toAlignedRect();
}

QPoint ScreenWidget::pixelOf(const QMouseEvent& event) const
{
    return fit().toScreen(event.position() * devicePixelRatio());
}

void ScreenWidget::prepare(QPainter& painter) const
{
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
}

} // namespace dm
