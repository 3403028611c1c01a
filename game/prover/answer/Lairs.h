#pragma once

// The search keeps each monster where it was put. This is how one might help the party by moving.

#include "game/prover/Doubt.h"
#include "game/prover/model/Model.h"

namespace dm::prover {

struct Lair {
    MonsterId type;
    Place place;
};

/// Of the monsters that there are, and those that may yet be made.
QList<Lair> lairsIn(const World& world, const GameState& state);
/// Monsters that matter, and that the party has not got at, though they might come to one of the `exposed` tiles.
std::set<Doubt> doubtsAboutSallies(const Model& model, const Places& exposed);
/// The plates and areas that matter, on each level that a monster may come to.
Lures luresIn(const World& world, const GameState& state, Watch& watch);

} // namespace dm::prover
