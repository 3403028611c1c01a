#pragma once

#include "game/prover/Proof.h"
#include "game/prover/model/Model.h"

namespace dm::prover {

/// Walks the dungeon as one who never loses anything would, and notes what each step of the way depends on.
/// It is a picture for the author, and no part of the proof.
Chart chartOf(Model& model);

} // namespace dm::prover
