#pragma once

#include "game/rules/Event.h"
#include "game/rules/World.h"

namespace dm {

/// What a rule works on: the dungeon, the state to change, and the events so far.
struct Scene {
    const World& world;
    GameState& state;
    Events events{};
};

} // namespace dm
