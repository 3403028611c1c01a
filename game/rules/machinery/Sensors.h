#pragma once

#include "game/rules/machinery/Machine.h"

// Plates, areas and alcoves. Their state derives from what is there now, never from what came and went.

namespace dm {

/// Refreshes whatever watches a tile or face, after something there has changed.
void sense(Scene& scene, Site site);

void refresh(const Machine& machine, const Sensor& sensor);
void refresh(const Machine& machine, const Alcove& alcove);

} // namespace dm
