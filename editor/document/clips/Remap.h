#pragma once

// What becomes of ids and links when a piece is pasted, duplicated or placed as a prefab.

#include "editor/document/Transaction.h"

namespace dm::editor {

/// The piece with a new id for each that the dungeon has or names. Links inside it follow, and those that lead out
/// stay. A wire that leads in is kept only for what keeps its id, as after a cut: a copy does not change its original's
/// sources.
Dungeon remapped(Dungeon piece, const IdIndex& taken);

/// Adds the wires of a remapped piece whose tiles are in place, and drops its links to what the dungeon lacks.
/// Returns sentences that say which ids outside the piece it is linked to, and which were not found.
QStringList connectPiece(Transaction& edit, const Dungeon& piece);

} // namespace dm::editor
