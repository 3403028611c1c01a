#pragma once

#include "game/prover/search/Errands.h"
#include "game/prover/search/Rehearsal.h"
#include "game/prover/search/Rule.h"
#include "game/prover/sets/StateSets.h"

#include <map>

namespace dm::prover {

/// What the deeds of one tile lead to.
struct Lesson {
    QList<Rule> rules;
    std::set<int> variables; ///< It holds for all states that agree on these with one that was tried.
    Places trodden;
    std::set<Doubt> doubts;
    std::set<Assumption> shortcuts;
    int transient = 0; ///< The ticks before a circuit that was left alone came to its rest or its cycle.
    /// Found to run for ever. It must be made clockwork, and the search begun again.
    std::optional<int> newClockwork;
};

/// Follows the deeds of a tile until all is at rest again. While a delay runs, the party goes on acting, tick by tick.
/// It is enough to act at once or at the next event, since whoever is early can wait.
class Race {
public:
    Race(Model& model, Rehearsal& rehearsal, StateSets& sets);

    Lesson fromRest(Pose pose, StateSet states);
    /// With the `circuits` under way, and any missiles and trains.
    Lesson fromStart(Pose pose, StateSet states, const QSet<int>& circuits);
    /// Lets one circuit run, while the party and all else keep still.
    Lesson alone(Pose pose, StateSet states, int circuit);

private:
    /// A moment of a race.
    struct Node {
        Clauses guard;
        StateSet origins = noStates; ///< The states at the race's start from which it comes about.
        Pose pose;
        int tick = 0;
        int eventTick = 0; ///< The same, less any wait for idle doors.
        int credit = 0;    ///< Ticks for which the party has been free to walk and turn.
        int doorTicks = 0;
        Take::End end = Take::Racing;
        QList<Clock> clocks = {};
        QList<Act> acts = {};
        bool isFirst = false; ///< The party has done nothing yet, and may do only the deeds of its tile.
        bool isFresh = true;  ///< Its last deed touched what is under way, so it may come to a rest of its own.
        int restarts = 0;
        Errands errands = {};
        QSet<int> read = {}; ///< The circuits that the last deed or wait has looked at.
        /// It has started a clock of another circuit. That could have waited, unless it comes back to these in time.
        QSet<int> owed = {};
        int dueTick = 0;
        // What comes of it if the party does nothing more:
        int deadline = 0;
        QSet<int> circuits = {};
        std::optional<int> cycle = {};
    };
    /// How well off a node is, beside others that await the same event in the same state.
    struct Standing {
        Clauses guard;
        Direction facing = Direction::North;
        int slack = 0;
        int credit = 0;
        int doorTicks = 0;
        int restarts = 0;
        Errands errands;
        bool owes = false;
    };
    struct Branch {
        Node node;
        Take take;
    };

    void run(const Node& first, const QSet<int>& circuits);
    QList<Node> split(const Node& node, const std::vector<int>& variables);
    bool narrow(Node& node, int variable, int least, int most);
    template <typename Try>
    QList<Branch> branchesOf(const Node& node, Try attempt);

    QList<Branch> awaitEvent(const Node& node);

    void expand(const Node& node);
    bool isOutdone(const Node& node, const Node& next);
    bool followToRest(Node& node, QList<Node> chain);
    bool closeCycle(Node& node, const QList<Node>& chain, qsizetype first);
    void conclude(const Node& node);
    bool isWorthGoing(const Node& node, Place place, int tick);
    void tryDeeds(const Node& node, int slack);
    QSet<int> racedIn(const Node& node) const;
    void tryDeed(const Node& node, int slack, Place place, const Deed& deed);
    /// Returns whether the party's facing made a difference.
    bool tryFacing(const Node& node, int slack, Pose pose, const Deed& deed);
    QSet<int> circuitsChanged(const Node& before, const Node& after) const;
    /// Makes a node of the moment after an act.
    void advance(const Node& node, Branch branch, const Act& act);
    bool mayRestart(Node& node, const Deed& deed, const Take& take);
    /// Parts each branch by whether a count is 0, and changes those in which it is.
    template <typename Change>
    void fork(QList<Branch>& branches, int count, Change change);
    QList<Branch> withGains(Branch branch, const Deed& deed);
    QList<Branch> perform(const Node& node, int slack, Pose pose, const Deed& deed, int delay);
    void queue(Node node);

    Model& m_model;
    Rehearsal& m_rehearsal;
    StateSets& m_sets;
    Account m_account;
    Lesson m_lesson;
    bool m_isAlone = false;
    std::optional<int> m_clockwork;
    std::optional<int> m_sleeper;
    std::multimap<int, Node> m_queue;
    std::map<std::vector<int>, QList<Standing>> m_standings;
    Valuation m_origin;
    Valuation m_current;
};

} // namespace dm::prover
