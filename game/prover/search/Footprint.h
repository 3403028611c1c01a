#pragma once

#include "game/prover/model/Model.h"
#include "game/rules/Event.h"

namespace dm::prover {

/// By which a pit, stairs, a teleporter or a mover takes the party elsewhere.
constexpr bool isJump(EventKind kind)
{
    return kind == EventKind::PartyFell || kind == EventKind::PartyTookStairs || kind == EventKind::PartyTeleported ||
           kind == EventKind::PartyShifted;
}

/// The variables that a stretch of play may have read or changed. It goes the same way in every state that agrees on
/// them, which is what lets one try in the engine stand for all of those.
class Footprint {
public:
    explicit Footprint(Model& model) : m_model(model) {}

    void clear();
    const std::vector<int>& variables() const { return m_variables; }
    bool has(int variable) const { return m_marks[variable] == m_mark; }

    /// Whether it is a pile that nothing has looked at, though something may have been put there.
    bool isOnlyPassed(int variable) const { return m_passed[variable] == m_mark; }

    void addVariable(int variable);
    void addMechanism(int mechanism);
    /// An alcove, or a tile with all that bears on it and wherever it leads.
    void add(Site site);
    /// Whatever these tell of, and whatever is on its way in that state.
    void add(const GameState& state, const Events& events, const Firings& firings);
    /// Whatever decides if the party can do that.
    void add(const GameState& state, const Deed& deed);
    /// The whole of each train that it has touched, and the tiles around its ends.
    void addTrains(const Fleet& fleet);

private:
    /// A party that has come down on an engine is set beside it, wherever there is room.
    void addLanding(const GameState& state);
    void addAround(Place place);
    /// What decides which switch a rider comes to next.
    void addOutlook(const GameState& state);
    /// What a train would meet after that track.
    void addAhead(Track track);
    bool touches(const Train& train);
    void addTrain(const Train& train);

    Model& m_model;
    std::vector<int> m_variables;
    Valuation m_marks;
    Valuation m_followed; ///< The same mark, once all that a variable is tied to has been added too.
    Valuation m_passed;
    int m_mark = 0;
};

} // namespace dm::prover
