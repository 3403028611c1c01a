#pragma once

#include "common/map/Dungeon.h"

namespace dm::editor {

inline constexpr int roomSide = 8;

/// One level that is all furnished rooms, `roomSide` tiles each way, with two rows of rock in each to dig.
Result<Dungeon> fullLevel(const Catalogs& catalogs, int side);

} // namespace dm::editor
