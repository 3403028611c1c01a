#pragma once

#include "game/rules/Scene.h"

namespace dm {

/// Lets every mechanism answer to what the author put on it: plates sink, items fall, gates find their state.
void startMachinery(Scene& scene);
/// The part of that in which nothing is moved. Levers that are `underWay` have sent their event already.
void wakeMachinery(Scene& scene, const std::set<int>& underWay = {});

/// Carries out the actions that are due, and those that they cause, until none is left.
void settle(Scene& scene);

/// One tick of whatever is running: doors, timers and the like.
void runMechanisms(Scene& scene);

/// Moves the delayed events along their wires. None may be due sooner than in `ticks`.
void movePulses(Scene& scene, int ticks);

/// How many of the next `most` ticks would only count down timers and delays.
int quietTicks(const Scene& scene, int most);
/// Passes that many quiet ticks at once.
void coast(Scene& scene, int ticks);

} // namespace dm
