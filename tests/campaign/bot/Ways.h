#pragma once

#include "tests/campaign/bot/Player.h"

namespace dm::test::bot {

/// The tiles that the party can walk to and back from, with no pit, teleporter, stairs or wagon on the way.
class Ways {
public:
    static constexpr int anyLength = 200;
    /// A wary party keeps off what would set off machinery.
    enum Manner : std::uint8_t { Wary, Bold };

    Ways(const Player& player, int mostSteps, Manner manner = Wary);

    /// The nearest first.
    const QList<Place>& places() const { return m_places; }
    bool reaches(Place place) const { return m_arrivals.contains(place); }
    QList<Direction> pathTo(Place place) const;

private:
    QList<Place> m_places;
    QMap<Place, Direction> m_arrivals;
};

/// Whether machinery would notice an item that was taken from there, or put there.
bool isWatched(const Player& player, Spot spot);

/// One step, through a door if its button opens it. Returns what stopped it.
Verdict advance(Player& player, Direction way);

} // namespace dm::test::bot
