#pragma once

// A proof in words, for an author and for a player.

#include "game/prover/Proof.h"

namespace dm::prover {

/// One sentence.
QString describe(Finding verdict);
QString describe(Assumption assumption);
QString describe(const World& world, const Doubt& doubt);
/// As an order: "Use the Iron Key on the Lock "cellar" at 3, 4 on Hall."
QString describe(const World& world, const Feat& feat);
/// "Lock "cellar" at 3, 4 on Hall"
QString describeMechanism(const World& world, int mechanism);
/// What the search has made sure of, short of a verdict. Empty if nothing.
QString describeEstablished(const Proof& proof);

/// These two tell a player of a feat, from where the party stands. They name no ids and no coordinates.
QString vagueHint(const Feat& feat);
QString exactHint(const World& world, const Feat& feat, Place party);

} // namespace dm::prover
