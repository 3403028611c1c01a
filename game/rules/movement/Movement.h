#pragma once

#include "game/rules/Scene.h"
#include "game/rules/movement/Route.h"

#include <span>

// The party and monster groups, which take up a tile each.
namespace dm {

/// Whether the party or a group is there.
bool isOccupied(const GameState& state, Place place);

/// Puts the party on a tile, however it came there, and lets the tile answer. Returns where that took it.
/// A group that is in its way is shoved aside, and dies if there is no room.
QList<Hop> placeParty(Scene& scene, Pose pose, Entrance entrance = Entrance::Otherwise);
/// The same for a group, which is itself the one to give way.
void placeGroup(Scene& scene, int group, Pose pose);

/// Takes whoever is on a tile to the next, in a wagon or behind one. The floor there has no say yet.
void carry(Scene& scene, Place from, Place to);

/// The first tile in those directions on which a mover could stay, with nobody and no train on it.
std::optional<Place> roomBeside(const Scene& scene, Mover mover, Place place, std::span<const Direction> directions);

/// Lets a tile that has just opened or changed take what rests on it.
void dislodge(Scene& scene, Place place);
/// The same for the party or a group alone. Those in a wagon that is between two middles are safe.
void dislodgeRiders(Scene& scene, Place place);

} // namespace dm
