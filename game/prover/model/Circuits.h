#pragma once

#include "game/prover/model/Ties.h"

namespace dm::prover {

/// Groups of mechanisms that can work on each other. While one group runs, the party can affect it or be affected
/// only on the group's stage.
class Circuits {
public:
    Circuits(const Layout& layout, const Relevance& relevance, const Ties& ties, Watch& watch);

    /// A circuit is named by one of its members.
    int of(int mechanism) const;
    const QList<int>& membersOf(int circuit) const { return m_members[circuit]; }
    /// The party needs at least so many steps to come beside its stage.
    int stepsTo(int circuit, Place from);
    bool isOnStage(int circuit, Place place) { return distancesTo(circuit).value(place, 1) == 0; }
    /// Whether the party can work something that bears on a train, in the time that it takes to roll one tile.
    bool reachesTrains() const { return m_reachesTrains; }
    /// Whether it has a part for which twice is not the same as once.
    bool counts(int circuit);
    /// Whether it has a delay, a timer, a launcher or a door that others wait for.
    bool takesTime(int circuit) const;
    /// Whether nothing in it gets used up.
    bool isRepeatable(int circuit) const;
    /// Whether to set it off twice in the same way is as to do so once.
    bool isIdempotent(int circuit) const;
    /// Whether wires lead from one mechanism to the other, or they are the same.
    bool feeds(int source, int target);
    /// Whether any of them has a party mover.
    bool moveParty(const QSet<int>& circuits) const;
    /// Whether a party mover may be set off, with the party standing by, while that mechanism runs.
    bool mayMoveParty(int mechanism);

    /// One that may run for ever. The search stops it while the party is elsewhere, since the party can wait for any
    /// moment of its cycle. Those on one level become one circuit, and so keep in step.
    bool isClockwork(int circuit) const { return m_clockwork.contains(circuit); }
    void makeClockwork(int circuit);

private:
    void join(int a, int b);
    void joinRailway();
    void findJumps();
    void joinAt(int mechanism, Place place);
    QList<Place> stageOf(int circuit) const;
    const QHash<Place, int>& distancesTo(int circuit);
    /// Whether a link that matters leads from one of its members, and passes the test.
    template <typename Test>
    bool hasLink(int circuit, Test test) const;
    QSet<int> levelsOf(int circuit) const;

    const Layout& m_layout;
    const Relevance& m_relevance;
    const Ties& m_ties;
    Watch& m_watch;
    Account m_account;
    QList<int> m_names;
    QList<QList<int>> m_members;
    QList<int> m_movers;
    QSet<int> m_clockwork;
    bool m_reachesTrains = false;
    QMultiHash<Place, Place> m_jumpsInto;
    QHash<int, QHash<Place, int>> m_distances;
    QHash<int, QSet<int>> m_fed;
};

} // namespace dm::prover
