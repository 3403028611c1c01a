#pragma once

#include "common/map/Dungeon.h"

namespace dm::editor {

inline constexpr int roomSide = 8;

/// Levels that are all furnished rooms, `roomSide` tiles each way, with two rows of rock in each to dig.
Result<Dungeon> fullLevels(const Catalogs& catalogs, int side, int count);

} // namespace dm::editor
