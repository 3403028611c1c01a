#include "tests/campaign/bot/Baggage.h"

#include "game/rules/party/Inventory.h"
#include "tests/campaign/bot/Ways.h"

namespace dm::test::bot {
namespace {

bool isProvision(const ItemType& type)
{
    return type.benefit && (type.benefit->food >= 100 || type.benefit->health >= 20);
}

/// Damage in a hundred ticks, by the best action that would be at hand.
int worthAsWeapon(const Catalogs& catalogs, const ItemType& type, const Stats& stats, bool isInFront)
{
    int best = 0;
    for (const Attack& action : type.actions) {
        const bool strikes = action.kind == Attack::Kind::Strike && (isInFront || action.hasReach);
        const bool casts = action.spell && type.doses == 0 && !isInFront;
        const int damage = casts ? catalogs.spells[*action.spell].blow.damage : action.blow.damage;
        if ((strikes || casts) && action.level <= stats.levels[action.skill])
            best = std::max(best, 100 * damage / action.cooldown);
    }
    return best;
}

} // namespace

QList<Pocket> Baggage::pockets() const
{
    QList<Pocket> all;
    for (int champion = 0; champion < m_player.party().champions.size(); ++champion) {
        for (const auto& [slot, item] : m_player.party().champions[champion].gear.asKeyValueRange())
            all.append({champion, slot});
    }
    return all;
}

int Baggage::countOf(const std::function<bool(const ItemState&)>& counts) const
{
    return static_cast<int>(
        std::ranges::count_if(pockets(), [&](Pocket pocket) { return counts(*itemIn(m_player.party(), pocket)); }));
}

bool Baggage::isNeeded(const ItemState& item) const
{
    const auto hasBones = [&](const Champion& champion) {
        return !champion.isAlive() && champion.bones == item.serial;
    };
    const int uses = m_usesOf(item.type);
    return std::ranges::any_of(m_player.party().champions, hasBones) ||
           (uses > 0 && countOf([&](const ItemState& other) { return other.type == item.type; }) <= uses);
}

int Baggage::worthTo(int champion, const ItemState* item) const
{
    if (!item)
        return 0;
    const ItemType& type = m_player.catalogs().items[item->type];
    if (properSlotOf(type) == GearSlot::Main)
        return worthAsWeapon(m_player.catalogs(), type, m_player.statsOf(champion), champion < 2);
    int worth = 10 * type.armour + type.evasion;
    for (const Harm harm : every<Harm>())
        worth += type.resists[harm] / 5;
    return worth + (champion < 2 ? 0 : 10 * type.bonuses[Attribute::Wisdom]);
}

std::optional<int> Baggage::wearerOf(const ItemState& item, std::optional<int> bearer) const
{
    constexpr int spareLoad = 30;
    const Catalogs& catalogs = m_player.catalogs();
    const std::optional<GearSlot> slot = properSlotOf(catalogs.items[item.type]);
    for (const int champion : slot ? m_player.living() : QList<int>()) {
        const ItemState* worn = m_player.party().champions[champion].itemIn(slot.value_or(GearSlot::Main));
        const Stats stats = m_player.statsOf(champion);
        const int added = (bearer == champion ? 0 : weightOf(catalogs, item)) - (worn ? weightOf(catalogs, *worn) : 0);
        if (worthTo(champion, &item) > worthTo(champion, worn) && stats.load + added + spareLoad <= stats.maxLoad)
            return champion;
    }
    return std::nullopt;
}

bool Baggage::isSpare(const ItemState& item) const
{
    constexpr int mostProvisions = 24;
    const auto isFood = [&](const ItemState& each) { return isProvision(m_player.catalogs().items[each.type]); };
    return !isFood(item) || countOf(isFood) > mostProvisions;
}

bool Baggage::wants(const ItemState& item) const
{
    return !isSpare(item) || wearerOf(item) || (item.spell && !m_player.party().book.contains(*item.spell)) ||
           std::ranges::any_of(item.contents, std::bind_front(&Baggage::wants, this));
}

bool Baggage::hold(ItemId type)
{
    const Party& party = m_player.party();
    const auto matches = [type](const ItemState& item) { return item.type == type; };
    if (party.hand && matches(*party.hand))
        return true;
    emptyHand();
    for (int champion = 0; champion < party.champions.size(); ++champion) {
        if (const std::optional<Pocket> pocket = findItem(party, champion, matches))
            return !m_player.order(Command::swap(*pocket));
    }
    return false;
}

void Baggage::emptyHand()
{
    if (m_player.party().hand && m_player.order(Command::stow()) == Refusal::NoRoom)
        dropHeld();
}

void Baggage::dropHeld()
{
    m_player.order(Command::drop(aheadLeft(m_player.pose().facing)));
}

bool Baggage::sortOut(Pocket pocket)
{
    const ItemState item = *itemIn(m_player.party(), pocket);
    const bool isAlive = m_player.party().champions[pocket.champion].isAlive();
    const ItemType& type = m_player.catalogs().items[item.type];
    if (!item.contents.isEmpty()) {
        m_player.order(Command::swap({pocket.champion, pocket.slot, 0}));
        emptyHand();
        return itemIn(m_player.party(), pocket)->contents != item.contents;
    }
    if (isAlive && item.spell && !m_player.party().book.contains(*item.spell))
        return !m_player.order(Command::apply(pocket));
    // A torch that the route needs must not burn away in a hand.
    if (isNeeded(item) && type.burnSeconds > 0 && isHand(pocket.slot)) {
        m_player.order(Command::swap(pocket));
        emptyHand();
        return true;
    }
    if (isNeeded(item) || properSlotOf(type) == pocket.slot)
        return false;
    const std::optional<int> wearer = wearerOf(item, pocket.champion);
    if (!wearer && !isSpare(item))
        return false;
    m_player.order(Command::swap(pocket));
    if (wearer)
        m_player.order(Command::apply(*wearer));
    else
        dropHeld();
    emptyHand();
    return true;
}

void Baggage::sortOut()
{
    if (isWatched(m_player, {m_player.pose().place}))
        return;
    while (std::ranges::any_of(pockets(), [this](Pocket pocket) { return sortOut(pocket); })) {
    }
}

void Baggage::eatAndDrink()
{
    constexpr int wanting = Champion::fullBelly * 2 / 5;
    for (const int eater : m_player.living()) {
        const Champion champion = m_player.party().champions[eater];
        if (champion.food >= wanting && champion.water >= wanting)
            continue;
        for (const Pocket pocket : pockets()) {
            const ItemState item = *itemIn(m_player.party(), pocket);
            const Benefit benefit = m_player.catalogs().items[item.type].benefit.value_or(Benefit());
            if (isNeeded(item) || (champion.food < wanting ? benefit.food : benefit.water) == 0)
                continue;
            m_player.order(Command::swap(pocket));
            m_player.order(Command::apply(eater));
            emptyHand();
            break;
        }
    }
}

} // namespace dm::test::bot
