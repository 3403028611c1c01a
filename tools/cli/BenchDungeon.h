#pragma once

#include "common/map/Dungeon.h"

namespace dm::cli {

enum class Flaw : std::uint8_t { None, Trap };

/// 14 levels of 32 x 32 with 170 doors, 60 keys and 600 wires: a tree of 16 rooms on each level, which has its own kind
/// of key. It is safe, unless a lock on the last level takes a key and opens nothing.
Result<Dungeon> benchDungeon(Catalogs catalogs, Flaw flaw);

} // namespace dm::cli
