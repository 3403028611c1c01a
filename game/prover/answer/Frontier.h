#pragma once

#include "game/prover/model/Model.h"

namespace dm::prover {

/// The `trodden` tiles, and the rest of their areas.
Places tilesReached(const Model& model, const Places& trodden);
/// As Proof::edge.
QList<int> edgeOf(const Model& model, const Places& reached);

} // namespace dm::prover
