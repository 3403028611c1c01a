#pragma once

#include "game/rules/Rules.h"

namespace dm {

/// What the player has asked for while the party was busy, in that order. Of the commands that take time only the
/// latest waits, and it can be dropped. Orders to the champions take none, and all of them are kept.
class CommandQueue {
public:
    /// An attack or a spell that is asked for this much too early waits for its champion.
    static constexpr int graceTicks = 9;

    static constexpr bool isOrder(Verb verb) { return verb >= Verb::Attack; }

    void add(const Command& command)
    {
        if (!isOrder(command.verb))
            dropStep();
        // An impatient second press is not a second attack.
        if (command.verb != Verb::Attack || std::ranges::count(m_waiting, command, &Waiting::command) == 0)
            m_waiting.append({command, isOrder(command.verb)});
    }

    /// For a command that takes time but is part of an order.
    void keep(const Command& command) { m_waiting.append({command, true}); }

    void dropStep()
    {
        m_waiting.removeIf([](const Waiting& each) { return !each.isKept; });
    }

    /// The next command, if the party is free. One that waits for its champion holds up no other.
    std::optional<Command> take(const GameState& state)
    {
        const auto next = std::ranges::find_if(m_waiting, [&](const Waiting& each) {
            const int ticks = ticksUntilReady(state, each.command);
            return ticks == 0 || ticks > graceTicks;
        });
        if (state.party.busyTicks > 0 || next == m_waiting.end())
            return std::nullopt;
        return m_waiting.takeAt(next - m_waiting.begin()).command;
    }

private:
    struct Waiting {
        Command command;
        bool isKept = false;
    };

    QList<Waiting> m_waiting;
};

} // namespace dm
