#pragma once

#include "game/ui/input/KeyMap.h"

namespace dm {

/// What a player has chosen about the game. Only the difficulty changes the rules.
struct Options {
    static constexpr int slowest = 50;
    static constexpr int fastest = 150;

    int volume = 100; ///< In percent, like `speed`.
    int speed = 100;
    bool isMuted = false;
    bool hasInstantMoves = false;
    bool isFullScreen = false;
    Difficulty difficulty = Difficulty::Normal;
    KeyMap keys = {};

    /// From the game's settings, whichever program asks. What is missing or makes no sense has its default.
    static Options load();
    void store() const;
};

} // namespace dm
