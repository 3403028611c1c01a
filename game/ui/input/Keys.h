#pragma once

#include "game/rules/Command.h"
#include "game/rules/GameState.h"

#include <variant>

class QKeyEvent;

namespace dm {

/// Takes from a corner ahead, or puts down there if the hand is full.
enum class Reach : std::uint8_t { Left, Right, Either };

using KeyMeaning = std::variant<std::monostate, Verb, Reach>;

/// Letters go by their place on a US keyboard when the event has a scan code of a known kind, and else by name.
KeyMeaning meaningOf(const QKeyEvent& event, const QString& platformName);

/// The same for a key's press and release, whatever the modifiers did between them. Never negative.
int identityOf(const QKeyEvent& event);

Command commandFor(Reach reach, const GameState& state);

} // namespace dm
