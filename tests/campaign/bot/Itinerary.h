#pragma once

#include "game/rules/Script.h"

namespace dm::test::bot {

/// One command of the prover's route, with what it was for. The bot's party has other things in other pockets, and
/// meets monsters elsewhere, so the command alone would not do.
struct Leg {
    Command command;
    Pose from;
    qint64 delay = 0;     ///< Ticks since the leg before it began.
    bool isHasty = false; ///< Something is on the move, so this is no time for anything else.
    std::optional<ItemId> held = {};
    std::optional<ItemId> taken = {};
    Spot source = {};               ///< Of what is taken.
    std::optional<int> opened = {}; ///< The door, if this presses its button to open it.
    QList<Group> victims = {};      ///< Those that die of it, and have an id or carry something.
    bool isOnlyForVictims = false;  ///< A blow or a spell.
    bool recruits = false;
};

class Itinerary {
public:
    /// `route` wins a peaceful game.
    Itinerary(const World& world, const Script& route);

    const QList<Leg>& legs() const { return m_legs; }
    /// How many more of a type the route puts to use, from this leg on.
    int usesOf(ItemId type, int leg) const;
    /// Whether the route has yet to take something from there.
    bool isSpokenFor(Spot spot, int leg) const { return m_lastTaken.value(spot, -1) >= leg; }

private:
    QList<Leg> m_legs;
    QMap<int, QList<int>> m_uses; ///< The legs, by the item's index.
    QMap<Spot, int> m_lastTaken;
};

} // namespace dm::test::bot
