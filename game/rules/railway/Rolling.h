#pragma once

#include "game/rules/Scene.h"

namespace dm {

/// Whether moveTrains() has anything to do.
bool areTrainsAbout(const GameState& state);

/// One tick of every train. They take turns at moving one unit, so that none passes through another at any speed.
void moveTrains(Scene& scene);

} // namespace dm
