#pragma once

#include "game/rules/Command.h"
#include "game/rules/world/World.h"

#include <variant>

class QKeyEvent;

namespace dm {

/// Takes from a corner ahead, or puts down there if the hand is full. Either prefers an alcove to an empty floor.
enum class Reach : std::uint8_t { Left, Right, Either };

/// Throws what is in the hand.
enum class Lane : std::uint8_t { Left, Right };

using KeyMeaning = std::variant<std::monostate, Verb, Reach, Lane>;

/// Letters go by their place on a US keyboard when the event has a scan code of a known kind, and else by name.
KeyMeaning meaningOf(const QKeyEvent& event, const QString& platformName);

/// The same for a key's press and release, whatever the modifiers did between them. Never negative.
int identityOf(const QKeyEvent& event);

Command commandFor(Reach reach, const World& world, const GameState& state);
Command commandFor(Lane lane, Direction facing);

} // namespace dm
