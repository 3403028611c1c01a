#pragma once

#include "game/rules/Command.h"
#include "game/rules/combat/Magic.h"

#include <QRandomGenerator>

namespace dm::test {

/// Any command but a change of difficulty, with arguments that a script could hold. Many will be refused.
inline Command randomCommand(QRandomGenerator& random, const Catalogs& catalogs)
{
    const auto below = [&](qsizetype count) { return random.bounded(static_cast<int>(count)); };
    const auto perhaps = [&](int count) { return below(3) == 0 ? std::optional(below(count)) : std::nullopt; };
    const int champion = below(Party::mostChampions);
    const auto slot = static_cast<GearSlot>(below(static_cast<int>(GearSlot::Pack4)));
    // Steps and the hand come twice as often as the rest.
    const auto verb = static_cast<Verb>(below(static_cast<int>(below(3) == 0 ? Verb::Attack : Verb::SetDifficulty)));
    switch (verb) {
    case Verb::Wait:
        return Command::wait(below(50));
    case Verb::Attack:
        return Command::attack(champion, below(3) == 0 ? GearSlot::Off : GearSlot::Main, below(3));
    case Verb::Cast:
        return Command::cast(
            champion,
            runesOf(catalogs, {{static_cast<std::uint16_t>(below(catalogs.spells.types().size()))}, 1 + below(2)}));
    case Verb::Swap:
        return Command::swap({champion, slot, perhaps(3)});
    case Verb::Stow:
        return Command::stow(perhaps(Party::mostChampions));
    case Verb::Apply:
        return below(2) == 0 ? Command::apply(champion) : Command::apply({champion, slot, perhaps(3)});
    case Verb::Rank:
        return Command::rank(champion, below(Party::mostChampions));
    case Verb::Take:
    case Verb::Drop:
    case Verb::Throw:
        return {verb, allCorners[random.bounded(4U)]};
    default:
        return {verb};
    }
}

/// Those of every item in the game, in order.
inline QList<int> serialsIn(const GameState& state)
{
    QList<ItemState> items;
    if (state.party.hand)
        items.append(*state.party.hand);
    for (const Champion& champion : state.party.champions)
        items += champion.gear.values();
    for (const Group& group : state.monsters.groups())
        items += group.loot;
    for (const Train& train : state.fleet.trains) {
        for (const Wagon& wagon : train.wagons)
            items += wagon.cargo;
    }
    for (const QList<ItemState>& pile : state.piles)
        items += pile;
    for (const Missile& missile : state.missiles) {
        if (!missile.shatters())
            items.append(missile.item);
    }
    QList<int> serials;
    while (!items.isEmpty()) {
        const ItemState item = items.takeLast();
        serials.append(item.serial);
        items += item.contents;
    }
    std::ranges::sort(serials);
    return serials;
}

} // namespace dm::test
