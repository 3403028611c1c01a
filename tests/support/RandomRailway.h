#pragma once

#include "common/map/Dungeon.h"

namespace dm::test {

/// Two open levels with tangled lines, and on them wagons of every speed and mode, doors, pits, plates and monsters.
/// Timers start, stop and reverse the engines and work the rest. The party starts in a cart.
Dungeon randomRailway(const Catalogs& catalogs, quint32 seed);

} // namespace dm::test
