#include "editor/tools/play/carry/ItemLedger.h"

namespace dm::editor {
namespace {

bool isAlike(const ItemState& a, const ItemState& b)
{
    return a.type == b.type && a.words == b.words && a.spell == b.spell &&
           std::ranges::equal(a.contents, b.contents, isAlike);
}

int countOf(const auto& items)
{
    int count = 0;
    for (const ItemState& item : items)
        count += 1 + countOf(item.contents);
    return count;
}

} // namespace

ItemLedger::ItemLedger(const GameState& before, const GameState& after, const LevelMap& levels)
    : m_highest(after.itemsMade)
{
    for (const auto& [spot, pile] : before.piles.asKeyValueRange()) {
        const std::optional<Place> place = levels.find(spot.place);
        const QList<ItemState> there = place ? after.piles.value({*place, spot.corner, spot.side}) : QList<ItemState>();
        for (const ItemState& old : pile) {
            const auto same =
                std::ranges::find_if(there, [&](const ItemState& now) { return isAdded(now) && isAlike(old, now); });
            if (same == there.end())
                m_withdrawn.insert(old.serial, spot);
            else
                match(old, *same);
        }
    }
}

void ItemLedger::match(const ItemState& old, const ItemState& now)
{
    m_serials.insert(old.serial, now.serial);
    m_matched.insert(now.serial);
    for (qsizetype index = 0; index < std::min(old.contents.size(), now.contents.size()); ++index)
        match(old.contents[index], now.contents[index]);
}

bool ItemLedger::isWithdrawn(const ItemState& item, Spot spot) const
{
    const auto home = m_withdrawn.constFind(item.serial);
    return home != m_withdrawn.cend() && *home == spot;
}

void ItemLedger::renumber(ItemState& item)
{
    item.serial = serialFor(item.serial);
    for (ItemState& inner : item.contents)
        renumber(inner);
}

int ItemLedger::serialFor(int serial)
{
    if (serial == 0)
        return 0;
    int& now = m_serials[serial];
    if (now == 0)
        now = ++m_highest;
    return now;
}

int countItems(const GameState& state)
{
    int count = state.party.hand ? 1 + countOf(state.party.hand->contents) : 0;
    for (const Champion& champion : state.party.champions)
        count += countOf(champion.gear);
    for (const Group& group : state.monsters.groups())
        count += countOf(group.loot);
    for (const Train& train : state.fleet.trains) {
        for (const Wagon& wagon : train.wagons)
            count += countOf(wagon.cargo);
    }
    for (const QList<ItemState>& pile : state.piles)
        count += countOf(pile);
    for (const Missile& missile : state.missiles)
        count += missile.shatters() ? 0 : 1 + countOf(missile.item.contents);
    return count;
}

} // namespace dm::editor
