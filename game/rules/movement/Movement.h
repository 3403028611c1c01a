#pragma once

#include "game/rules/Scene.h"
#include "game/rules/movement/Route.h"

namespace dm {

/// Puts the party on a tile, however it came there, and lets the tile answer. Returns where that took it.
QList<Hop> placeParty(Scene& scene, Pose pose, Arrival arrival = Arrival::Otherwise);

/// Lets a tile that has just opened or changed take what rests on it.
void dislodge(Scene& scene, Place place);

} // namespace dm
