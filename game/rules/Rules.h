#pragma once

#include "game/rules/Command.h"
#include "game/rules/Event.h"
#include "game/rules/world/World.h"

namespace dm {

/// How long each deed keeps the party busy.
inline constexpr int stepTicks = 7;
inline constexpr int turnTicks = 6;
inline constexpr int handTicks = 2;
inline constexpr int throwTicks = 6;
/// A step that ends in a fall, on stairs or in a teleporter that is not silent takes this much longer.
inline constexpr int passageTicks = 12;
/// And so does one while a champion carries too much.
inline constexpr int burdenTicks = 5;

/// What came of a command: the events that it caused, or the reason why nothing changed.
struct Reply {
    Verdict refusal;
    Events events;
};

/// Begins a new game, in which the machinery answers to how the author left things. No time passes.
/// It does nothing to a game that has begun, and the functions below call it first.
/// Each that is given `firings` adds the wires that act.
Events beginGame(const World& world, GameState& state, Firings* firings = nullptr);

/// Does what the command says at once, and leaves the party busy for as long as that takes. No time passes.
Reply perform(const World& world, GameState& state, const Command& command, Firings* firings = nullptr);

/// The ticks until the party, and the champion who is to attack or cast, can carry out a command. A script waits for
/// them once, so a champion who is stunned meanwhile loses that command.
int ticksUntilReady(const GameState& state, const Command& command);

/// Lets time pass; it stands still once the game is over. Ticks in which nothing moves cost nothing.
Events passTime(const World& world, GameState& state, int ticks = 1, Firings* firings = nullptr);

/// The same for a long time, with no events. Machinery that goes round in a cycle costs only its first rounds.
void skipTime(const World& world, GameState& state, int ticks);

} // namespace dm
