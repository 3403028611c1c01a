#pragma once

#include "game/rules/Command.h"
#include "game/rules/Scene.h"

namespace dm {

/// The torch that burns: the first in a living champion's hand. None does on a level that is fully lit, or in sleep.
std::optional<Pocket> burningTorch(const World& world, const GameState& state);

/// What the party sees by: the strongest of the level's own light, its torch and a Light charm.
/// A strength of 100 and white is the light that the art is baked in.
LightSource partyLight(const World& world, const GameState& state);

/// Taken off a champion's percent chance to hit. A lamp on the party's tile or the one ahead makes it 0.
int darknessPenalty(const World& world, const GameState& state);

/// One second of the torch that burns.
void burnTorch(Scene& scene);

} // namespace dm
