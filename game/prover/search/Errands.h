#pragma once

#include "game/prover/model/Model.h"

namespace dm::prover {

/// An errand is a deed in a race that has nothing to do with what is being raced. To try every set of them would take
/// for ever, and there is no need to while the party could walk back the way that it came:
/// - Before it has got anything from the race, it could have run the errand first.
/// - If the race can be run again, it could go back after one errand, and run the next in a race of its own.
class Errands {
public:
    /// Whether a deed is worth trying now. It is counted if it is an errand.
    bool admit(Model& model, Place place, const Deed& deed, const QSet<int>& racing, bool hasTimeToReturn);
    /// `changed` are circuits.
    void noteStep(const Model& model, Place from, Direction way, Place end, const QSet<int>& changed,
                  const QSet<int>& racing);
    /// The race began with the game.
    void noteStart() { m_isOnlyChance = m_hasProfited = true; }
    /// It has been moved by the machinery.
    void noteJump() { m_canWalkBack = false; }
    /// It has used what is raced, or found an item by starting it.
    void noteProfit() { m_hasProfited = true; }

    /// Whether it allows all that the other does.
    bool isAsFreeAs(const Errands& other) const
    {
        return m_canWalkBack <= other.m_canWalkBack && m_hasProfited >= other.m_hasProfited &&
               m_hasRunOne <= other.m_hasRunOne && m_isOnlyChance >= other.m_isOnlyChance;
    }

private:
    bool isErrand(Model& model, Place place, const Deed& deed, const QSet<int>& racing) const;

    QSet<int> m_passed; ///< The circuits of the doors and the like that it would have to go back through.
    bool m_canWalkBack = true;
    bool m_hasProfited = false;
    bool m_hasRunOne = false;
    bool m_isOnlyChance = false;
};

} // namespace dm::prover
