#pragma once

#include "game/rules/Rules.h"
#include "game/rules/Script.h"

#include <algorithm>

namespace dm {

/// Deals out a script as time passes. It keeps the waits to itself, so the party is free whenever it is given up.
class Replay {
public:
    explicit Replay(Script script = {}) : m_script(std::move(script)) {}

    bool isOver(const GameState& state) const
    {
        return state.outcome != Outcome::Playing || (m_next == m_script.size() && isDue(state));
    }

    /// How much of the script has been dealt, from 0 to 1.
    double progress() const
    {
        return static_cast<double>(m_next) / static_cast<double>(std::max<qsizetype>(m_script.size(), 1));
    }

    /// The next command, if its time has come.
    std::optional<Command> take(const GameState& state)
    {
        while (!isOver(state) && isDue(state)) {
            const Command& command = m_script.at(m_next);
            // Like runScript(), it waits for the champion once, whatever happens meanwhile.
            if (const int ticks = ticksUntilReady(state, command); ticks > 0 && !std::exchange(m_hasWaited, true)) {
                m_dueTick = state.tick + ticks;
                break;
            }
            m_hasWaited = false;
            ++m_next;
            if (command.verb != Verb::Wait)
                return command;
            m_dueTick = state.tick + command.ticks;
        }
        return std::nullopt;
    }

private:
    bool isDue(const GameState& state) const { return state.party.busyTicks == 0 && state.tick >= m_dueTick; }

    Script m_script;
    qsizetype m_next = 0;
    qint64 m_dueTick = 0;
    bool m_hasWaited = false; ///< For the next command's champion.
};

} // namespace dm
