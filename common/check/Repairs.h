#pragma once

#include "common/check/Inspection.h"

// What several rules and their fixes share.

namespace dm {

/// Nothing or Simple, with no parameters: replacing it loses nothing.
bool isPlainFace(const Dungeon& dungeon, int level, FacePos face);

/// Floor that does nothing to what is put on it.
bool isPlainFloor(const Dungeon& dungeon, Place place);

/// Whether the neighbour on this side lets a walker in, now or once a secret wall has opened.
/// A move is stopped by the face of the tile being left, so the tile's own face does not count.
bool mayBeEnteredFrom(const Dungeon& dungeon, Place place, Direction side);

/// The first type in the catalog that has this mechanism.
std::optional<TileId> tileTypeFor(const Dungeon& dungeon, MechanismKind kind);

/// Rock that holds nothing and has no face of its own.
bool isBareRock(const Dungeon& dungeon, Place place);

/// Makes bare rock into Ground, and opens it to one neighbour that is plain floor behind a plain wall.
/// Returns whether it has such a way out.
bool digOut(Dungeon& dungeon, Place place);

/// Whether a level as large as the one at this place may be added to the dungeon, and would be right under it.
bool mayAddLevelUnder(const Dungeon& dungeon, Place place);
/// The place under one that is on the last level, or was until another fix added the level that this would.
Place addLevelUnder(Dungeon& dungeon, Place place);

/// A fix that changes the id or the parameters of one of the inspection's parts.
Fix editDetails(const Inspection& inspection, const Part& part, const QString& label,
                const std::function<void(Details&)>& edit);

/// Takes an item out of its alcove, and puts it at the foot of that face.
void putOnFloor(Item& item);

/// Calls `edit(Things&)` on what is on a tile.
template <typename Edit>
void editThings(Dungeon& dungeon, Place place, Edit edit)
{
    Level& level = dungeon.levels[place.level];
    Things things = level.things(place.tile);
    edit(things);
    level.setThings(place.tile, things);
}

} // namespace dm
