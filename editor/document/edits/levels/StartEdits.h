#pragma once

#include "editor/document/Transaction.h"

namespace dm::editor {

/// Not in rock, in a door or among monsters.
bool mayStartAt(const Dungeon& dungeon, Place place);
/// Refuses a tile that will not do.
void setStart(Transaction& edit, Pose start);

/// These return a sentence for the author.
QString moveStart(Transaction& edit, Pose start);
/// Puts the start on the nearest plain floor that will do, and clears one if the level has none. `near` may be outside
/// it.
QString rescueStart(Transaction& edit, Place near);

} // namespace dm::editor
