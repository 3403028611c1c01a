#include "editor/ui/drawing/MapTag.h"

#include "editor/ui/style/Theme.h"

namespace dm::editor {
namespace {

constexpr QMargins padding(8, 4, 8, 4);
constexpr QRect largest(0, 0, 260, 120);
constexpr int layout = Qt::AlignLeft | Qt::TextWordWrap;

} // namespace

QSize tagSize(const QFont& font, const QString& text)
{
    const QSize words = QFontMetrics(font).boundingRect(largest, layout, text).size().boundedTo(largest.size());
    return words.grownBy(padding) + QSize(1, 0);
}

void paintTag(QPainter& painter, const QRect& box, const QString& text, const QColor& colour)
{
    painter.save();
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(withAlpha(colour, 110));
    painter.setBrush(withAlpha(theme::backdrop, 235));
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    painter.setPen(colour);
    painter.drawText(box - padding, layout, text);
    painter.restore();
}

} // namespace dm::editor
