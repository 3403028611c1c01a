#pragma once

#include "game/rules/Script.h"

namespace dm {

/// Writes down play as it happens, as a script that leads from the dungeon's start to the same state.
class Recording {
public:
    /// Goes on from `soFar`, which leads to `state`, or to the end of what the party is busy with there.
    Recording(Script soFar, const GameState& state);

    /// Notes a command that the rules have just carried out, and that left `state`.
    void add(const Command& command, const GameState& state);
    /// The script up to now. A deed that is under way runs to its end in it.
    Script until(const GameState& state) const;
    int steps() const;

private:
    void waitUntil(qint64 tick);

    Script m_script;
    qint64 m_endTick; ///< Where running the script leaves the clock.
};

} // namespace dm
