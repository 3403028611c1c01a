#pragma once

#include "game/prover/Proof.h"
#include "game/prover/search/Plan.h"

namespace dm::prover {

/// Has the real party carry out a plan in the `real` world, and writes down what it does: all the walking, waiting
/// and rummaging that the search leaves out. It stops where the game does not go as planned.
Walkthrough enact(const World& real, Model& model, const Plan& plan);

} // namespace dm::prover
