#pragma once

#include "editor/document/parts/Cell.h"

#include <QRegion>

namespace dm::editor {

qint64 tileCount(const QRegion& tiles);

/// The tiles of one type that hang together with this one. On floor, a wall on either face of an edge parts them.
QRegion floodFrom(const Dungeon& dungeon, Place place);

} // namespace dm::editor
