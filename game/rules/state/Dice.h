#pragma once

#include <QtGlobal>

namespace dm {

/// The game's own random generator, SplitMix64. It is part of the state, so play repeats exactly.
struct Dice {
    quint64 seed = 0;

    /// From 0 to `count` - 1.
    int below(qsizetype count)
    {
        quint64 mixed = seed += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return static_cast<int>((mixed ^ (mixed >> 31)) % static_cast<quint64>(count));
    }
    int between(int least, int most) { return least + below(most - least + 1); }
    /// What is certain either way takes no roll.
    bool chance(int percent) { return percent >= 100 || (percent > 0 && below(100) < percent); }

    bool operator==(const Dice&) const = default;
};

} // namespace dm
