#pragma once

#include "tests/campaign/bot/Itinerary.h"

namespace dm::test::bot {

enum class Style : std::uint8_t {
    Thorough, ///< It fights what comes, picks up what lies near, eats, rests and equips.
    Running,  ///< It does none of that, and fights only what bars the way or has to die.
};

struct Plan {
    Difficulty difficulty = Difficulty::Normal;
    Style style = Style::Thorough;
    quint64 partySeed = 0;
    std::optional<quint64> diceSeed = {}; ///< Without one, the script plays again from a new game.
};

struct Record {
    GameState end;
    Script script;
    QMap<int, int> damageTaken; ///< By level.
    QString trouble;            ///< Why the game is neither won nor lost.
};

/// Plays a new game with ordinary commands, and never takes one back.
Record play(const World& world, const Itinerary& itinerary, const Plan& plan);

} // namespace dm::test::bot
