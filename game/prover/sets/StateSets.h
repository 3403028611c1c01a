#pragma once

#include "game/prover/sets/Clauses.h"
#include "game/prover/sets/Memos.h"

#include <QHash>
#include <set>

namespace dm::prover {

/// Names one of the sets of a StateSets. Equal sets have equal names.
using StateSet = quint32;
inline constexpr StateSet noStates = 0;

/// Sets of states, as zero-suppressed decision diagrams: a state is the list of its variables that are not 0, and sets
/// share what their lists have in common. So parts of a dungeon that are independent cost their sum, not their product.
/// A variable goes on top when it is first changed, which keeps the work near the part that is being explored.
/// Some variables are tokens, of which at most one is 1 in any state.
class StateSets {
public:
    explicit StateSets(Watch& watch);

    void markAsToken(int variable);
    /// How many variables have been changed or marked.
    size_t height() const { return m_variables.size(); }

    size_t nodeCount() const { return m_nodes.size(); }

    StateSet only(const Valuation& state);
    StateSet united(StateSet a, StateSet b);
    StateSet common(StateSet a, StateSet b);
    StateSet without(StateSet a, StateSet b);
    /// What the clauses make of those states in which they hold.
    StateSet after(StateSet set, const Clauses& clauses);
    /// With every other variable made 0. States that have any other token are left out.
    StateSet projected(StateSet set, const std::set<int>& variables);
    /// Those whose projection on these variables is one of the `patterns`.
    StateSet matching(StateSet set, StateSet patterns, const std::set<int>& variables);

    bool contains(StateSet set, const Valuation& state) const;
    /// Any one state of a set that is not empty.
    void pick(StateSet set, Valuation& state) const;
    double count(StateSet set) const;

private:
    friend class Moves;

    /// The states of `rest`, and those of `with` in which the variable of `level` has `value`.
    struct Node {
        quint32 level = 0;
        int value = 0;
        StateSet rest = 0;
        StateSet with = 0;

        auto key() const { return std::pair(level, value); }
        bool operator==(const Node&) const = default;
    };
    /// A clause in a chain that runs from the top level down. Chains share their ends, and so what is known of them.
    struct Link {
        quint32 level = 0;
        int least = 0;
        int most = 0;
        int add = 0;
        quint32 next = 0;
        quint32 other = 0; ///< Chains that do as well as this one. Their keys are no higher.

        auto key() const { return std::tuple(level, most, least, add); }
        bool operator==(const Link&) const = default;
        friend size_t qHash(const Link& link, size_t seed) { return qHashBits(&link, sizeof link, seed); }
    };

    StateSet make(const Node& node);
    /// Where the table has that node, or would.
    StateSet& slotOf(const Node& node);
    void grow();
    /// The states in which the variable of that level has that value, and all above it are 0. It is left out of them.
    StateSet childOf(StateSet set, quint32 level, int value) const;
    quint32 levelOf(int variable, bool mayAdd);
    quint32 chainOf(const Link& link);
    quint32 chainOf(std::vector<Link>& links);
    /// Adds one chain to a choice of them, or to none. They share their beginnings.
    quint32 eitherOf(quint32 chains, quint32 chain);
    quint32 chainOf(const std::set<int>& variables);
    StateSet image(StateSet set, quint32 chain);
    StateSet imageAtLink(StateSet set, const Link& link);
    StateSet projection(StateSet set, quint32 chain);
    StateSet match(StateSet set, StateSet patterns, quint32 chain);
    double count(StateSet set, QHash<StateSet, double>& known) const;

    Watch& m_watch;
    Account m_account;
    Memos m_memos;
    std::vector<Node> m_nodes;
    std::vector<bool> m_hasToken;  ///< By node.
    std::vector<StateSet> m_table; ///< Finds a node by its members.
    std::vector<Link> m_links;
    std::vector<bool> m_needsToken; ///< By chain.
    QHash<Link, quint32> m_chains;
    quint32 m_stamps = 0;         ///< For the memos of every Moves.
    Valuation m_levels;           ///< By variable; 0 until it has one.
    std::vector<int> m_variables; ///< By level.
    std::vector<bool> m_isToken;  ///< By level.
};

} // namespace dm::prover
