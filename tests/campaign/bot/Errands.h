#pragma once

#include "tests/campaign/bot/Baggage.h"
#include "tests/campaign/bot/Ways.h"

namespace dm::test::bot {

/// What the bot does off the route. Each leaves the party wherever it ends.
class Errands {
public:
    Errands(Player& player, Baggage& baggage) : m_player(player), m_baggage(baggage) {}

    /// Fights whatever stands in the way. False if there is no way.
    bool goTo(Pose goal);
    /// Until no monster that is after the party is near.
    void fendOff();
    /// Until that group is dead, wherever it has got to.
    void hunt(const Group& quarry);
    /// Until no monster is on the next tile that way.
    void cutThrough(Direction way);

    /// Two fighters, a healer and a sorcerer, as the dice choose.
    void recruit(Dice dice);
    /// Takes the nearest pile that has such an item. Returns whether there was one.
    bool fetch(const Ways& ways, const std::function<bool(Spot, const ItemState&)>& isWanted);
    void drink(const Ways& ways);
    /// Gathers the bones of the dead, and takes them to an altar if there is one in reach.
    void revive();
    void rest();

private:
    /// One moment of a fight with any of these. False if none can be come at.
    bool engage(const std::function<bool(const Group&)>& isFoe, int mostSteps, Ways::Manner manner);
    /// Uses the nearest face that is wanted.
    bool visit(const Ways& ways, const std::function<bool(Site)>& isWanted);

    Player& m_player;
    Baggage& m_baggage;
    std::set<int> m_seen; ///< The serials of items that have been gone for once.
};

} // namespace dm::test::bot
