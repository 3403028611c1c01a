#pragma once

// Where the player is assumed to part with an item, and with how many.

#include "game/prover/model/Model.h"

namespace dm::prover {

/// By the party, in this rehearsal.
bool isThrown(const ItemState& item);
/// Whether the deed's item may be put where it would go.
bool hasRoomFor(const Model& model, const GameState& state, const Deed& deed);
/// Whether what was thrown, and flew `last` over that tile, has come to a taker that may be given it.
bool hasLandedWell(const Model& model, const GameState& state, Place last);

} // namespace dm::prover
