#pragma once

#include "editor/document/Transaction.h"
#include "editor/document/clips/Clip.h"
#include "editor/document/clips/Orientation.h"

namespace dm::editor {

/// Puts down a copy with its north-west corner at `corner`, selects it, and says what fell outside or was replaced.
/// The clip's type ids must be the dungeon's: see adoptTypes().
void paste(Transaction& edit, const Clip& clip, Place corner);
/// Adds a copy of a level below it. Its ids and links are remapped as those of a paste are.
void duplicateLevel(Transaction& edit, int level);

/// Where `bounds` come to lie after a move by `step` and a turn about their middle. They stop at the level's edge.
QRect movedBounds(const Level& level, const QRect& bounds, QPoint step, Orientation way = {});
/// Moves or turns the selection, with its ids and so its links, and with the start if that is in its rectangle.
/// It goes whole or not at all. Returns whether it went.
bool moveSelection(Transaction& edit, QPoint step, Orientation way = {});

/// Takes away what a clip of the selection holds. A rectangle becomes rock, but for the start's tile.
void liftSelection(Transaction& edit);
/// The same for a rectangle, and remove() for each object.
void removeSelection(Transaction& edit);

} // namespace dm::editor
