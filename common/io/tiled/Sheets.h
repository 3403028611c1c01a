#pragma once

#include "common/io/tiled/file/TiledMap.h"

// A map's layers as the levels that they make: out of their groups, and in whole tiles.

namespace dm::tiled {

struct PaintedChunk {
    Chunk chunk;          ///< Moved by its layer's offset.
    bool isRails = false; ///< Its layer is called that.
};

struct PlacedObject {
    Object object;
    QPointF middle; ///< In tiles. Of a large one, the middle of its first tile.
    QSize tiles;    ///< How many it covers, at least.
};

/// What makes one level.
struct Sheet {
    QString name;
    Properties properties = {};
    QRect bounds = {}; ///< In the map's tiles. It may be past the limits.
    QList<PaintedChunk> chunks = {};
    QList<PlacedObject> objects = {};

    /// Calls `visit(QPoint, Gid, const PaintedChunk&)` for every used cell, from the bottom layer up.
    template <typename Visit>
    void forEachCell(Visit visit) const
    {
        for (const PaintedChunk& painted : chunks) {
            const auto& [area, cells] = painted.chunk;
            for (int index = 0; index < cells.size(); ++index) {
                if (!cells[index].isEmpty())
                    visit(area.topLeft() + QPoint(index % area.width(), index / area.width()), cells[index], painted);
            }
        }
    }
};

/// Whether it is in the dialect of our export.
bool hasLevels(const Map& map);
/// Top down. There is at least one.
DM_EXPORT QList<Sheet> sheetsOf(const Map& map, Report& report);

} // namespace dm::tiled
