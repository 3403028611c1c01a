#pragma once

#include "game/rules/Command.h"
#include "game/rules/world/World.h"

#include <variant>

namespace dm {

/// Takes from a corner ahead, or puts down there if the hand is full. Either prefers an alcove to an empty floor.
enum class Reach : std::uint8_t { Left, Right, Either };

/// Throws what is in the hand.
enum class Lane : std::uint8_t { Left, Right };

/// What a key asks of the window, and not of the party.
enum class Errand : std::uint8_t { Map, Pause, QuickSave, QuickLoad, Mute, FullScreen };

using KeyMeaning = std::variant<std::monostate, Verb, Reach, Lane, Errand>;

Command commandFor(Reach reach, const World& world, const GameState& state);
Command commandFor(Lane lane, Direction facing);

} // namespace dm
