#pragma once

// From a piece of rail to its ways on the map, and back.

#include "common/map/Dungeon.h"

namespace dm {

DM_EXPORT Ways waysOf(const Catalogs& catalogs, const Rail& rail);
/// None if the tile has no rail, or is off the map.
DM_EXPORT Ways waysAt(const Dungeon& dungeon, Place place);

/// A piece with exactly these ways, if the catalog has one. Best is one that has them in this order, and among equals
/// that of the `preferred` type.
DM_EXPORT std::optional<Rail> pieceWith(const Catalogs& catalogs, const Ways& ways,
                                        std::optional<RailId> preferred = {});

/// What is left of a piece's ways when none may reach that side: the rest of them, or else a dead end, or nothing.
DM_EXPORT Ways cutShort(const Ways& ways, Direction side);

} // namespace dm
