#pragma once

#include "game/rules/Command.h"

namespace dm {

constexpr int rightTurnsOf(Verb verb)
{
    return static_cast<int>(verb == Verb::TurnRight) - static_cast<int>(verb == Verb::TurnLeft);
}

/// A step or turn that the view is still showing. The state is already at its end.
struct Motion {
    Verb verb = Verb::Forward;
    bool isBump = false;
    Pose from;
    int ticks = 1;
    int age = 0;
    bool isSwing = false; ///< A turn that a curve has made.

    bool isTurn() const { return !isBump && rightTurnsOf(verb) != 0; }
};

/// A journey that the party feels. The view shows it once the motion that led to it is over.
struct Passage {
    enum class Kind : std::uint8_t { Fall, StairsDown, StairsUp, Teleport };

    Kind kind = Kind::Fall;
    Pose from;
    int age = 0;
};

/// How long the view reels from a blow.
inline constexpr int reelTicks = 12;

} // namespace dm
