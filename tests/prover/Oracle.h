#pragma once

#include "game/prover/Proof.h"

namespace dm::test {

/// Tries every command in every state of the real game, tick by tick. It knows nothing of the prover but what that
/// assumes. Nothing if there are more states than `most`.
std::optional<prover::Finding> searchExhaustively(const World& world, GameState start, int most);

} // namespace dm::test
