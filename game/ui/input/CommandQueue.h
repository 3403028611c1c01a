#pragma once

#include "game/rules/Rules.h"

#include <QHash>

namespace dm {

/// What the player has asked for while the party was busy, in that order. Of the commands that take time only the
/// latest waits, and it can be dropped. Orders to the champions take none, and all of them are kept.
/// A command names champions by where they stand now, and follows them through the changes of rank ahead of it.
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
                return takeAt(index);
        }
        return std::nullopt;
    }

    /// The game as it will be once the orders that wait are carried out.
    GameState future(const World& world, GameState state) const
    {
        Places places;
        for (const Waiting& each : m_waiting) {
            if (each.isKept)
                foresee(world, state, places.after(each.command));
            places.note(each.command);
        }
        return state;
    }

    /// The same order to the same champions, by their places in future(); and the other way round.
    Command toFuture(const Command& command) const { return futurePlaces().after(command); }
    Command toPresent(const Command& command) const { return futurePlaces().before(command); }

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
    /// Where champions stand after some changes of rank.
    class Places {
    public:
        void note(const Command& command)
        {
            if (command.verb != Verb::Rank || !command.champion || !command.number)
                return;
            const int first = m_moved.value(*command.champion, *command.champion);
            m_moved.insert(*command.champion, m_moved.value(*command.number, *command.number));
            m_moved.insert(*command.number, first);
        }
        Command after(const Command& command) const
        {
            return renumbered(command, [this](int place) { return m_moved.value(place, place); });
        }
        Command before(const Command& command) const
        {
            return renumbered(command, [this](int place) { return m_moved.key(place, place); });
        }

    private:
        static Command renumbered(Command command, const std::function<int(int)>& placeOf)
        {
            if (command.champion)
                command.champion = placeOf(*command.champion);
            if (command.verb == Verb::Rank && command.number)
                command.number = placeOf(*command.number);
            return command;
        }

        QHash<int, int> m_moved;
    };

    Places futurePlaces() const
    {
        Places places;
        for (const Waiting& each : m_waiting)
            places.note(each.command);
        return places;
    }

    Command takeAt(qsizetype index)
    {
        Command command = m_waiting.takeAt(index).command;
        Places places;
        places.note(command);
        for (Waiting& each : m_waiting)
            each.command = places.after(each.command);
        return command;
    }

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
