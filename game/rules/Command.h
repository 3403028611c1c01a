#pragma once

#include "common/map/Geometry.h"

namespace dm {

enum class Verb : std::uint8_t { Forward, Right, Back, Left, TurnLeft, TurnRight, Use, Take, Drop, Throw, Wait };

/// One thing that a player asks for, and one line of a script.
struct Command {
    Verb verb = Verb::Wait;
    Corner corner = Corner::NorthWest; ///< For Take, Drop and Throw.
    int ticks = 0;                     ///< For Wait.

    static constexpr Command take(Corner from) { return {Verb::Take, from}; }
    static constexpr Command drop(Corner into) { return {Verb::Drop, into}; }
    static constexpr Command throwFrom(Corner lane) { return {Verb::Throw, lane}; }
    static constexpr Command wait(int tickCount) { return {.verb = Verb::Wait, .ticks = tickCount}; }

    bool operator==(const Command&) const = default;
};

/// Why a command changed nothing.
enum class Refusal : std::uint8_t {
    GameOver,
    Busy,
    Wall,
    DoorNotOpen,
    Blocked, ///< By an invisible blocker.
    NothingToUse,
    NoButton,
    Stuck, ///< It is disabled, or worked once only.
    NeedsKey,
    WrongKey,
    AlreadyUnlocked,
    DoesNotFit,
    NoRoom,
    OutOfReach,
    NothingThere,
    HandFull,
    HandEmpty,
};

/// A deed checks everything before it changes anything. Nothing means that it was done.
using Verdict = std::optional<Refusal>;

} // namespace dm
