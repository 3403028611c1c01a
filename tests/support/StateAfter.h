#pragma once

#include "game/rules/Script.h"

namespace dm::test {

/// A new game, once the script has run.
inline GameState stateAfter(const World& world, const Script& script)
{
    GameState state = world.newGame();
    runScript(world, state, script);
    return state;
}

} // namespace dm::test
