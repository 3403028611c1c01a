#pragma once

#include "game/ui/input/KeyMap.h"
#include "game/ui/screen/ScreenFit.h"

namespace dm {

/// What lies over the view by a railway: the next switch and its branch while the party rides, and the keys for a
/// wagon that stands within reach.
void paintRideSigns(QPainter& window, const ScreenFit& fit, const World& world, const GameState& state,
                    const KeyMap& keys);

} // namespace dm
