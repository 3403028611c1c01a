#pragma once

#include "editor/document/Cell.h"

#include <QRegion>

namespace dm::editor {

QRect boundsOf(const Level& level);
qint64 tileCount(const QRegion& tiles);

/// Calls `visit(TilePos)` for each.
template <typename Visit>
void forEachTileIn(const QRegion& tiles, Visit visit)
{
    for (const QRect& part : tiles) {
        for (int y = part.top(); y <= part.bottom(); ++y) {
            for (int x = part.left(); x <= part.right(); ++x)
                visit(TilePos{x, y});
        }
    }
}

/// The tiles of one type that hang together with this one. On floor, a wall on either face of an edge parts them.
QRegion floodFrom(const Dungeon& dungeon, Place place);

} // namespace dm::editor
