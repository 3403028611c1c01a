#pragma once

#include "game/prover/Proof.h"
#include "game/prover/Watch.h"

namespace dm::prover {

enum class Question : std::uint8_t {
    CanItBeLost,
    CanItBeWon, ///< Stops at the first route, and then says unknown.
};

/// Searches all play from a state. It returns when it knows, when the budget is spent, or when it is cancelled.
Proof prove(const World& world, const GameState& state, Budget budget, Progress& progress,
            Question question = Question::CanItBeLost);
Proof prove(const World& world, Budget budget = {});

} // namespace dm::prover
