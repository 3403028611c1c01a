#pragma once

#include "editor/document/Transaction.h"

namespace dm::editor {

/// The first tile type that behaves as a door.
std::optional<TileId> doorTile(const Catalogs& catalogs);

/// The way that a passage through this tile would best run, given what is around it; `preferred` settles a tie.
Direction likelyPassage(const Dungeon& dungeon, Place place, Direction preferred);

/// Makes the tile a door, or turns the one that is there: Door Sides left and right of `passage`, walls behind
/// them so that nothing enters sideways, and the way through opened. Refuses the start's tile.
void placeDoor(Transaction& edit, Place place, TileId type, Direction passage);
/// Leaves Ground that is open to the floor beside it, unless a longer wall runs between them.
void removeDoor(Transaction& edit, Place place);
void removeDoorSides(Transaction& edit, Place place);

} // namespace dm::editor
