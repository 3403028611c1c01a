#pragma once

#include "common/map/Dungeon.h"

namespace dm::test {

/// A few small levels that use every declared type and parameter, with no regard for sense: one-way faces, doors with
/// no sides, things in rock and awkward text. The party starts on Ground. A seed always gives the same dungeon.
Dungeon randomDungeon(const Catalogs& catalogs, quint32 seed);

} // namespace dm::test
