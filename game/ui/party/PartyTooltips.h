#pragma once

#include "game/ui/input/KeyMap.h"
#include "game/ui/party/PartyControls.h"

namespace dm {

/// The sheet's tooltip, or else the one that is due for the party's controls, with their keys.
std::optional<Tooltip> tooltipOf(const Playthrough& play, const PartyControls& controls, const KeyMap& keys);

} // namespace dm
