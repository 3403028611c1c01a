#pragma once

#include "editor/ui/map/MapCanvas.h"
#include "editor/ui/prover/ProofSession.h"

namespace dm::editor {

/// Darkens the floor that cannot be reached, and rings the doors and locks at its edge.
void paintUnreached(const MapSheet& sheet, const ProofSession& session, int level);
/// The route or the trap, as a line with numbered steps.
void paintWalkthrough(const MapSheet& sheet, const ProofSession& session, int level);

} // namespace dm::editor
