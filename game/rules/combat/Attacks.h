#pragma once

#include "game/rules/Command.h"
#include "game/rules/Scene.h"

// What champions do with what is in their hands.

namespace dm {

/// Why a champion could not use one of actionsOf() that hand, its cooldown aside.
Verdict checkAction(const World& world, const GameState& state, Pocket hand, int action);
/// The first action that passes and throws away no hand weapon, or else 0.
int usualAction(const World& world, const GameState& state, Pocket hand);

Verdict attack(Scene& scene, const Command& command);

} // namespace dm
