#pragma once

#include "tests/support/Fixtures.h"

namespace dm::test {

/// A short corridor with nooks and a cellar, and a few puzzles thrown in with no care for whether they can be solved.
/// Its champions carry nothing, its doors are quick, and it has no spells, no weapons and no loot by chance.
Dungeon smallDungeon(quint32 seed);

} // namespace dm::test
