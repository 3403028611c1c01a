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

    /// The next command, if the party is free. One that waits for its champion holds up all but moves, attacks and
    /// spells.
    std::optional<Command> take(const GameState& state)
    {
        bool isHeldUp = false;
        for (qsizetype index = 0; state.party.busyTicks == 0 && index < m_waiting.size(); ++index) {
            const Command& command = m_waiting[index].command;
            if (graceFor(state, command) > 0)
                isHeldUp = true;
            else if (!isHeldUp || mayOvertake(command.verb))
                return m_waiting.takeAt(index).command;
        }
        return std::nullopt;
    }

    /// The game as it will be once the orders that wait are carried out.
    GameState future(const World& world, GameState state) const
    {
        for (const Waiting& each : m_waiting) {
            if (each.isKept)
                foresee(world, state, each.command);
        }
        return state;
    }

    /// Does to a copy of the game what the command will do when its turn comes.
    static Verdict foresee(const World& world, GameState& copy, const Command& command)
    {
        const auto recover = [&copy](int ticks) {
            for (Champion& champion : copy.party.champions)
                champion.cooldown = std::max(champion.cooldown - ticks, 0);
        };
        recover(std::exchange(copy.party.busyTicks, 0));
        recover(graceFor(copy, command));
        return perform(world, copy, command).refusal;
    }

private:
    static constexpr bool mayOvertake(Verb verb)
    {
        return verb <= Verb::TurnRight || verb == Verb::Attack || verb == Verb::Cast || verb == Verb::Recast;
    }

    /// For how many ticks a command waits for its champion, while the party is free.
    static int graceFor(const GameState& state, const Command& command)
    {
        const int ticks = ticksUntilReady(state, command);
        return ticks <= graceTicks ? ticks : 0;
    }

    struct Waiting {
        Command command;
        bool isKept = false;
    };

    QList<Waiting> m_waiting;
};

} // namespace dm
