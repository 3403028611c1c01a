#include "editor/ui/drawing/LevelThumbnail.h"

#include "editor/document/drawing/Flood.h"
#include "editor/ui/drawing/Overview.h"
#include "editor/ui/style/Theme.h"

#include <QPainter>
#include <QWidget>
#include <QtMath>

namespace dm::editor {
namespace {

constexpr int margin = 6;

/// In device pixels. From a few pixels up it is whole, so that every tile is as large as the next.
double tileSideIn(const QWidget& widget, const Level& level)
{
    const QSizeF room = QSizeF(widget.size().shrunkBy(QMargins() + margin)) * widget.devicePixelRatio();
    const double side = std::clamp(std::min(room.width() / level.width(), room.height() / level.height()), 0.01, 48.0);
    return side < 3 ? side : std::floor(side);
}

} // namespace

QTransform LevelThumbnail::placing(const QWidget& widget, const Level& level)
{
    const double side = tileSideIn(widget, level) / widget.devicePixelRatio();
    return QTransform()
        .translate(std::floor((widget.width() - level.width() * side) / 2),
                   std::floor((widget.height() - level.height() * side) / 2))
        .scale(side, side);
}

void LevelThumbnail::paint(QPainter& painter, const QWidget& widget, const Catalogs& catalogs, const Pictures& pictures,
                           const Level& level)
{
    const QRect bounds = tilesOf(level);
    const int scale = qCeil(tileSideIn(widget, level));
    const QRect stale = std::exchange(m_stale, {}) & bounds;
    if (m_picture.size() != bounds.size() * scale)
        m_picture = overviewOf(catalogs, pictures, level, bounds, scale);
    else if (!stale.isEmpty())
        QPainter(&m_picture).drawImage(stale.topLeft() * scale, overviewOf(catalogs, pictures, level, stale, scale));

    painter.fillRect(widget.rect(), theme::backdrop);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(placing(widget, level).mapRect(QRectF(bounds)), m_picture);
}

void LevelThumbnail::paintStart(QPainter& painter, const QTransform& placing, Pose start)
{
    const QPointF middle = placing.map(QPointF(start.place.tile.x + 0.5, start.place.tile.y + 0.5));
    const double size = std::max(4.5, placing.m11() * 0.42);
    const QTransform frame =
        QTransform().translate(middle.x(), middle.y()).rotate(90 * static_cast<int>(start.facing)).scale(size, size);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::ink, 1));
    painter.setBrush(theme::start);
    painter.drawPolygon(frame.map(QPolygonF({{0, -1.1}, {0.9, 1}, {0, 0.5}, {-0.9, 1}})));
}

} // namespace dm::editor
