#pragma once

#include "game/prover/search/Reach.h"

namespace dm::prover {

/// Rules to follow from the start, one after the other.
using Plan = QList<Rule>;

/// A short way to one of the `targets`, which have been reached. It ends at the first that it comes to.
Plan planFor(Reach& reach, Model& model, StateSet targets);

} // namespace dm::prover
