#pragma once

#include "tests/campaign/bot/Player.h"

namespace dm::test::bot {

/// What the party wears, eats, keeps and leaves behind.
class Baggage {
public:
    /// `usesOf` says how many of a type the route has yet to use. Those are neither worn, eaten nor dropped.
    Baggage(Player& player, std::function<int(ItemId)> usesOf) : m_player(player), m_usesOf(std::move(usesOf)) {}

    /// Whether it, or something in it, is worth a detour.
    bool wants(const ItemState& item) const;
    /// Brings one to the hand, if the party has one.
    bool hold(ItemId type);
    void emptyHand();

    /// Empties containers, reads scrolls, puts on what is better, and drops what is of no use.
    void sortOut();
    void eatAndDrink();

private:
    QList<Pocket> pockets() const;
    int countOf(const std::function<bool(const ItemState&)>& counts) const;
    bool isNeeded(const ItemState& item) const;
    int worthTo(int champion, const ItemState* item) const;
    /// The first champion who would be better off with it.
    std::optional<int> wearerOf(const ItemState& item, std::optional<int> bearer = {}) const;
    bool isSpare(const ItemState& item) const;
    /// Returns whether it changed anything.
    bool sortOut(Pocket pocket);
    void dropHeld();

    Player& m_player;
    std::function<int(ItemId)> m_usesOf;
};

} // namespace dm::test::bot
