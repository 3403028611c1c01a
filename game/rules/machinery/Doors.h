#pragma once

#include "game/rules/machinery/Machine.h"

// Whatever opens and closes.

namespace dm {

/// Rounded up, so that a door never takes longer than its catalog says.
int travelPerTick(const DoorType& type);

/// The door on the tile ahead, if it is seen along its passage with no wall between.
Found<Door> doorAhead(const Terrain& terrain, Pose pose);

/// A toggle reverses a moving door, closes an open one and opens any other.
void answer(const Machine& machine, const Door& door, Signal signal);
/// A leaf that would close on someone comes down on their heads, and crushes them until they have left.
void run(const Machine& machine, const Door& door);
void pressButton(const Machine& door);
/// Breaks it, which opens it for good.
void smash(const Machine& door);

void answer(const Machine& machine, const Pit& pit, Signal signal);
void answer(const Machine& machine, const Teleporter& teleporter, Signal signal);
void answer(const Machine& machine, const SecretWall& wall, Signal signal);

} // namespace dm
