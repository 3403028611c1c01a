#pragma once

#include "common/catalog/Catalogs.h"
#include "game/rules/state/Party.h"

// What an item is to those who carry it. The rules and the interface share these.

namespace dm {

/// The item whose actions a hand offers; null if they are the champion's own.
const ItemState* weaponIn(const Catalogs& catalogs, const Champion& champion, GearSlot hand);

/// Whether it has words or a spell to be read. The name on a champion's bones is neither.
bool isReadable(const Catalogs& catalogs, const ItemState& item);

/// Its type's name, except that bones are called after their champion.
QString titleOf(const Catalogs& catalogs, const ItemState& item);

} // namespace dm
