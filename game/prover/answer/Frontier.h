#pragma once

#include "game/prover/Doubt.h"
#include "game/prover/model/Model.h"

namespace dm::prover {

/// The `trodden` tiles, and the rest of their areas.
Places tilesReached(const Model& model, const Places& trodden);
/// Where a shot or a spell could come to from those tiles, and they themselves. With a side, a shot that flies that way
/// may end there.
std::set<Site> sitesInRange(const Model& model, const Places& reached);
/// What matters among those, and is too far for any throw from the hand. The search does not shoot.
std::set<Doubt> doubtsAboutShots(const Model& model, const Places& reached, const std::set<Site>& inRange);
/// As Proof::edge.
QList<int> edgeOf(const Model& model, const Places& reached);

} // namespace dm::prover
