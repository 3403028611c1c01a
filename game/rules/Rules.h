#pragma once

#include "game/rules/Command.h"
#include "game/rules/Event.h"
#include "game/rules/World.h"

namespace dm {

/// How long each deed keeps the party busy.
inline constexpr int stepTicks = 7;
inline constexpr int turnTicks = 6;
inline constexpr int handTicks = 2;

/// What came of a command: the events that it caused, or the reason why nothing changed.
struct Reply {
    std::optional<Refusal> refusal;
    Events events;
};

/// Does what the command says at once, and leaves the party busy for as long as that takes. No time passes.
Reply perform(const World& world, GameState& state, const Command& command);

/// Lets time pass; it stands still once the game is over. Ticks in which nothing moves cost nothing.
Events passTime(const World& world, GameState& state, int ticks = 1);

} // namespace dm
