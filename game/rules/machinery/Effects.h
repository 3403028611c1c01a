#pragma once

#include "game/rules/machinery/Machine.h"

// The devices that do something to the player or the dungeon.

namespace dm {

void answer(const Machine& machine, const Message& message, Signal signal);
void answer(const Machine& machine, const Sound& sound, Signal signal);
void answer(const Machine& machine, const Spawner& spawner, Signal signal);
void answer(const Machine& machine, const Store& store, Signal signal);
void answer(const Machine& machine, const PartyMover& mover, Signal signal);
void answer(const Machine& machine, const Changer& changer, Signal signal);
/// A change that would bury the party, a monster or a wagon waits until the tile is left.
void run(const Machine& machine, const Changer& changer);

} // namespace dm
