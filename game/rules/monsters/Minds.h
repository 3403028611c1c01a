#pragma once

#include "game/rules/Scene.h"

namespace dm {

/// Whether moveMonsters() has anything to do. Only those on the party's level stir, and none for an empty party.
bool areMonstersAbout(const GameState& state);

/// One tick of them. A group decides what to do next when its deed is over.
void moveMonsters(Scene& scene);

} // namespace dm
