#pragma once

#include "common/io/tiled/Sheets.h"
#include "common/io/tiled/TiledFile.h"

#include <QImage>
#include <QSet>

namespace dm::editor {

/// The tiles of a Tiled map that may be rock or rails, and its first level. Making it, or that level's picture, may
/// take long and can be done as a Task.
class TileSurvey {
public:
    static constexpr QSize pictureSize{56, 56};

    struct Tile {
        quint32 gid = 0;
        qint64 cells = 0;
        QString className;
        QImage picture; ///< Null if its image is missing.
    };

    TileSurvey(const tiled::Map& map, const Catalogs& catalogs);

    /// The most used first, and no more than a list can show.
    const QList<Tile>& tiles() const { return m_tiles; }
    /// Of the level's used cells.
    QSize size() const { return m_sheet.bounds.size(); }
    /// Whether its picture is more than a moment's work.
    bool isLarge() const;
    /// The topmost in that cell, or 0.
    quint32 tileAt(QPoint cell) const;
    /// A pixel a cell, with the `selected` tiles tinted. Null if the level is empty or over the limit.
    QImage pictureOfLevel(const tiled::Uses& uses, const QSet<quint32>& selected) const;

private:
    QList<Tile> m_tiles;
    tiled::Sheet m_sheet;
};

} // namespace dm::editor
