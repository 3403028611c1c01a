#pragma once

#include "game/prover/Proof.h"

namespace dm::prover {

/// The search brakes a train at every tile. This drives through instead, if that ends in the very same state.
Walkthrough smoothed(const World& world, const GameState& start, const Walkthrough& jerky);

} // namespace dm::prover
