#pragma once

// What an answer rests on, and what is beyond it.

#include "game/prover/Proof.h"
#include "game/prover/search/Plan.h"

namespace dm::prover {

/// Those that every answer makes.
QList<Assumption> standingAssumptions();
QList<Assumption> assumptionsOf(const Model& model, const std::set<Assumption>& shortcuts);

/// What can bear on the way, and is not in the model.
std::set<Doubt> doubtsAbout(const Model& model);
/// The loot that is left to chance in the `real` world, and may make a difference.
std::set<Doubt> chancesIn(const World& real, const Model& model);
/// Why a plan wins where the search had found none.
Doubt doubtIn(const Plan& plan, Place start);

} // namespace dm::prover
