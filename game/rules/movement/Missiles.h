#pragma once

#include "game/rules/Command.h"
#include "game/rules/Scene.h"

namespace dm {

namespace limits {
/// A launcher holds its fire while this many are in the air.
inline constexpr int missiles = 1000;
} // namespace limits

/// Throws what is in the hand straight ahead, from one of the two corners ahead.
Verdict throwFromHand(Scene& scene, Corner lane);

/// Sends a missile off as if it had just flown into its tile.
void launch(Scene& scene, Missile missile);

/// One tick of everything in flight.
void moveMissiles(Scene& scene);
/// The party has just come to its tile, and is hit by whatever flies there.
void runIntoMissiles(Scene& scene);

} // namespace dm
