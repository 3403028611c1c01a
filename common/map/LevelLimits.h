#pragma once

#include "common/map/Dungeon.h"

#include <QSize>

// The names and sizes that a level may be given.

namespace dm {

/// "Level N", for the first N that is free from the number of levels on.
DM_EXPORT QString unusedLevelName(const Dungeon& dungeon);
/// Why a level cannot have this name or size; empty if it can. `level` is nothing for a level yet to be added.
DM_EXPORT QString levelNameFault(const Dungeon& dungeon, std::optional<int> level, const QString& name);
DM_EXPORT QString levelSizeFault(const Dungeon& dungeon, std::optional<int> level, QSize size);

} // namespace dm
