#pragma once

// The edits of TerrainEdits.h for many tiles at once. They ignore what is outside the level.

#include "editor/document/Transaction.h"

#include <QRegion>

namespace dm::editor {

/// Of an edit of so many tiles of a level, for Transaction::applyLarge().
qint64 weightOfArea(const Dungeon& dungeon, int level, qint64 tiles);

void digArea(Transaction& edit, int level, const QRegion& tiles);
/// Refuses thousands of doors or stairs.
void paintArea(Transaction& edit, int level, const QRegion& tiles, TileId type);
/// Gives a type to the walls of these tiles, but for the sides of doors and those with something on them.
void paintWallsOf(Transaction& edit, int level, const QRegion& tiles, WallId type);

enum class WaysIn : std::uint8_t { WallOff, Keep };

/// Digs the tiles, opens the bare walls between them and walls them all round. A door's passage stays open.
void makeRoom(Transaction& edit, int level, const QRect& tiles, WaysIn waysIn);
/// Leaves bare floor and bare walls, or bare rock.
void clearTile(Transaction& edit, Place place);

/// The inner faces along the border of a box.
QList<FacePlace> borderOf(int level, const QRect& tiles);

} // namespace dm::editor
