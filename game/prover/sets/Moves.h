#pragma once

#include "game/prover/sets/StateSets.h"

#include <QSet>
#include <QVarLengthArray>

namespace dm::prover {

/// Applies all known moves to whole sets of states. Each move takes a token and gives one.
/// A closure is made by saturation: the moves that touch only the lower levels of a diagram are exhausted there first,
/// once for all that lies above.
class Moves {
public:
    explicit Moves(StateSets& sets) : m_sets(sets) {}

    /// False if it is known.
    bool add(const Clauses& move);

    /// All that any number of moves lead to.
    StateSet closure(StateSet set);
    /// All from which moves lead to `set` without leaving `within`, which holds it.
    StateSet closureBack(StateSet set, StateSet within);
    /// All from which one move leads to `set`.
    StateSet stepBack(StateSet set);

private:
    /// The moves whose highest variable has one level.
    struct Floor {
        quint32 forward = 0; ///< A choice of chains.
        quint32 backward = 0;
        quint32 stamp = 0; ///< Tells it from all others, and changes when a move is added here or below.
    };
    /// The states in which a level's variable has one value.
    struct Part {
        int value = 0;
        StateSet states = noStates;
        bool isNew = true;
    };
    using Parts = QVarLengthArray<Part, 4>;

    quint32 chainOf(const Clauses& clauses);
    quint32 top();
    /// The highest level, up to that one, at which there is anything to do.
    quint32 floorFor(StateSet set, quint32 level) const;
    Parts partsOf(StateSet set, quint32 level) const;
    static Part& partFor(Parts& parts, int value);
    StateSet joined(const Parts& parts, quint32 level);
    StateSet boundFor(StateSet within, quint32 level, int value) const;
    StateSet saturated(StateSet set, StateSet within, quint32 level);
    void fire(Parts& parts, Part from, StateSet within, quint32 level);
    StateSet stepBack(StateSet set, quint32 level);

    StateSets& m_sets;
    std::vector<Floor> m_floors;
    QSet<quint32> m_known;

    size_t m_freshFloors = 0; ///< The stamps of those above are out of date.
};

} // namespace dm::prover
