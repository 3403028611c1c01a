#pragma once

#include "game/rules/Command.h"
#include "game/view/DrawList.h"

namespace dm {

/// What a click on this pixel of the view asks for. A near miss counts, because keys and buttons are small.
std::optional<Command> commandAt(const DrawList& list, const GameState& state, QPoint point);

/// Why a click that asks for nothing does nothing, if it is on something that looks as if it might.
std::optional<Refusal> missAt(const DrawList& list, QPoint point);

} // namespace dm
