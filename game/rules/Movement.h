#pragma once

#include "game/rules/Command.h"
#include "game/rules/Scene.h"

namespace dm {

/// What stops a mover from leaving `from` toward `direction`, if anything does.
std::optional<Refusal> obstacle(const World& world, const GameState& state, Place from, Direction direction);

/// Puts the party on a tile, however it came there, and lets the tile answer.
void arrive(Scene& scene, Place place);

} // namespace dm
