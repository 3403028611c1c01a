#include "editor/ui/exchange/TileSurvey.h"

#include "common/base/Task.h"
#include "editor/ui/style/Pictures.h"
#include "editor/ui/style/Theme.h"

#include <QPainter>

namespace dm::editor {

TileSurvey::TileSurvey(const tiled::Map& map, const Catalogs& catalogs)
{
    constexpr qsizetype mostListed = 5000;
    const QMap<quint32, qint64> counts = tiled::plainTilesOf(map, catalogs);
    Task::leaveIfCancelled();
    if (counts.isEmpty())
        return;
    QList<quint32> gids = counts.keys();
    std::ranges::stable_sort(gids, std::greater(), [&](quint32 gid) { return counts[gid]; });
    QMap<Location, QImage> images;
    for (const quint32 gid : gids.mid(0, mostListed)) {
        Task::leaveIfCancelled();
        const QImage picture = tiled::pictureOf(map, {gid}, images);
        m_tiles.append({gid, counts[gid], map.tilesets.tile({gid}).className,
                        picture.isNull() ? picture : scaledToFit(picture, pictureSize)});
    }

    Report unwanted;
    m_sheet = tiled::sheetsOf(map, unwanted).first();
    QRect used;
    m_sheet.forEachCell(
        [&](QPoint cell, tiled::Gid /*gid*/, const tiled::PaintedChunk& /*chunk*/) { used |= QRect(cell, cell); });
    m_sheet.bounds = used;
}

bool TileSurvey::isLarge() const
{
    qsizetype cells = 0;
    for (const tiled::PaintedChunk& painted : m_sheet.chunks)
        cells += painted.chunk.cells.size();
    return cells > qsizetype{limits::levelSide} * limits::levelSide;
}

quint32 TileSurvey::tileAt(QPoint cell) const
{
    quint32 top = 0;
    for (const tiled::PaintedChunk& painted : m_sheet.chunks) {
        const auto& [area, cells] = painted.chunk;
        const QPoint inChunk = cell + m_sheet.bounds.topLeft() - area.topLeft();
        if (!QRect({}, area.size()).contains(inChunk))
            continue;
        if (const tiled::Gid gid = cells.value(qsizetype{inChunk.y()} * area.width() + inChunk.x()); !gid.isEmpty())
            top = gid.number();
    }
    return top;
}

QImage TileSurvey::pictureOfLevel(const tiled::Uses& uses, const QSet<quint32>& selected) const
{
    const QRect bounds = m_sheet.bounds;
    if (bounds.isEmpty() || std::max(bounds.width(), bounds.height()) > limits::levelSide)
        return {};
    constexpr std::array colours{theme::stone, theme::disabledText, theme::area};
    QImage level(bounds.size(), QImage::Format_RGB32);
    level.fill(theme::backdrop);
    QImage highlight(bounds.size(), QImage::Format_ARGB32);
    highlight.fill(Qt::transparent);
    const QRgb bare = level.pixel(0, 0);
    m_sheet.forEachCell([&](QPoint cell, tiled::Gid gid, const tiled::PaintedChunk& chunk) {
        Task::leaveIfCancelled();
        const QPoint pixel = cell - bounds.topLeft();
        const tiled::Use use = uses.value(gid.number(), chunk.isRails ? tiled::Use::Rails : tiled::Use::Ground);
        if (use != tiled::Use::Ground || level.pixel(pixel) == bare)
            level.setPixel(pixel, colours[static_cast<size_t>(use)].rgb());
        if (selected.contains(gid.number()))
            highlight.setPixelColor(pixel, withAlpha(theme::accent, 120));
    });
    QPainter(&level).drawImage(0, 0, highlight);
    return level;
}

} // namespace dm::editor
