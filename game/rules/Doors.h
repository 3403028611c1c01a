#pragma once

#include "game/rules/Scene.h"

namespace dm {

/// The door on the tile ahead, if it is seen along its passage with no wall between. An index into World::doors().
std::optional<int> doorAhead(const World& world, Pose pose);

/// Reverses a moving door, closes an open one and opens any other.
void toggle(DoorState& door);

/// One tick of every moving leaf. A leaf that would close on the party springs back.
void moveDoors(Scene& scene);

} // namespace dm
