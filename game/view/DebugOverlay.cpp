#include "game/view/Renderer.h"

#include <QPainter>
#include <algorithm>

namespace dm {
namespace {

QColor colourOf(DrawKind kind)
{
    return QColor::fromHsv(static_cast<int>(kind) * 137 % 360, 170, 255);
}

/// The first place from the top of the box where a label covers no other.
QRectF freePlace(QRectF label, const QList<QRectF>& taken, const QRect& target)
{
    label.moveRight(std::min(label.right(), static_cast<double>(target.right())));
    const auto isTaken = [&](const QRectF& other) { return other.intersects(label); };
    while (std::ranges::any_of(taken, isTaken) && label.bottom() + label.height() < target.bottom())
        label.translate(0, label.height());
    return label;
}

} // namespace

void paintDebugOverlay(QPainter& painter, const QRect& target, const DrawList& list)
{
    QTransform toTarget = QTransform::fromTranslate(target.x(), target.y());
    toTarget.scale(static_cast<double>(target.width()) / viewSize.width(),
                   static_cast<double>(target.height()) / viewSize.height());
    const auto onScreen = [&](const QRect& rect) { return toTarget.mapRect(QRectF(rect)).adjusted(0, 0, -1, -1); };

    painter.save();
    painter.setClipRect(target);
    painter.setBrush(Qt::NoBrush);
    for (const DrawEntry& entry : list) {
        painter.setPen(QPen(colourOf(entry.kind), 0, Qt::DotLine));
        painter.drawRect(onScreen(entry.clip));
        painter.setPen(QPen(colourOf(entry.kind), 0));
        painter.drawRect(onScreen(entry.rect));
    }

    QFont font;
    font.setPixelSize(std::clamp(target.height() / 56, 8, 14));
    painter.setFont(font);
    QList<QRectF> taken;
    for (const DrawEntry& entry : list) {
        const QString text =
            QString("%1 %2,%3 %4%5")
                .arg(nameOf(entry.kind), QString::number(entry.cell.column), QString::number(entry.cell.row),
                     entry.sprite.section('/', -1), entry.flipped ? u" ⇄" : u"");
        const QSizeF size = QFontMetricsF(font).size(Qt::TextSingleLine, text) + QSizeF(4, 0);
        taken.append(freePlace({onScreen(entry.visibleRect()).topLeft() + QPointF(1, 1), size}, taken, target));
        painter.fillRect(taken.last(), QColor(0, 0, 0, 190));
        painter.setPen(colourOf(entry.kind));
        painter.drawText(taken.last(), Qt::AlignCenter, text);
    }
    painter.restore();
}

} // namespace dm
