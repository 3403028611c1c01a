#include "game/rules/party/Inventory.h"

#include "game/rules/combat/Magic.h"
#include "game/rules/machinery/Sensors.h"
#include "game/rules/movement/Items.h"
#include "game/rules/party/Belongings.h"
#include "game/rules/party/Stats.h"
#include "game/rules/party/Vitals.h"

namespace dm {
namespace {

std::optional<GearSlot> bodySlotOf(Wear wear)
{
    constexpr PerEach<Wear, std::optional<GearSlot>> places{
        {{{}, {}, GearSlot::Head, GearSlot::Neck, GearSlot::Body, GearSlot::Legs, GearSlot::Feet}}};
    return places[wear];
}

bool hasRoom(const Catalogs& catalogs, const ItemState& container, const ItemState& item)
{
    return container.contents.size() < catalogs.items[container.type].capacity &&
           catalogs.items[item.type].capacity == 0;
}

/// Two items change places, and either may be none.
Verdict exchange(const Catalogs& catalogs, Champion& champion, Pocket pocket, std::optional<ItemState>& other)
{
    if (!pocket.inside) {
        if (other && !fits(catalogs.items[other->type], pocket.slot))
            return Refusal::DoesNotFit;
        const std::optional<ItemState> put = std::exchange(other, std::nullopt);
        if (champion.gear.contains(pocket.slot))
            other = champion.gear.take(pocket.slot);
        if (put)
            champion.gear.insert(pocket.slot, *put);
        return {};
    }
    const ItemState* container = champion.itemIn(pocket.slot);
    if (!container ||
        *pocket.inside >= std::max<qsizetype>(catalogs.items[container->type].capacity, container->contents.size()))
        return Refusal::NoRoom;
    if (other && catalogs.items[other->type].capacity > 0)
        return Refusal::DoesNotFit;
    QList<ItemState>& contents = champion.gear[pocket.slot].contents;
    const qsizetype index = std::min<qsizetype>(*pocket.inside, contents.size());
    const std::optional<ItemState> put = std::exchange(other, std::nullopt);
    if (index < contents.size())
        other = contents.takeAt(index);
    if (put)
        contents.insert(index, *put);
    return {};
}

/// The item in a pocket, or without one in the hand.
ItemState* held(Party& party, std::optional<Pocket> pocket)
{
    if (pocket)
        return itemIn(party, *pocket) ? &changeItem(party, *pocket) : nullptr;
    return party.hand ? &*party.hand : nullptr;
}

Verdict consume(Scene& scene, int champion, ItemState& item, std::optional<Pocket> pocket)
{
    const ItemType& type = scene.catalogs().items[item.type];
    const Benefit benefit = atPower(type.benefit.value_or(Benefit()), item.power);
    const int doses = std::max(type.doses, 1);
    if (item.used >= doses)
        return Refusal::UsedUp;
    if (isSatedFor(scene.state.party.champions[champion], benefit))
        return Refusal::Sated;
    scene.tell(EventKind::ItemConsumed, champion).item = item.type;
    if (++item.used >= doses && type.fills != item.type)
        useUp(scene, pocket);
    help(scene, champion, benefit);
    return {};
}

Verdict read(Scene& scene, int champion, const ItemState& item)
{
    Event& event = scene.tell(EventKind::ItemRead, champion);
    event.item = item.type;
    event.words = item.words;
    if (item.spell)
        learn(scene, *item.spell);
    return {};
}

/// What was in the slot goes to where the item came from, or is packed if it does not fit there.
Verdict putOn(Scene& scene, int index, GearSlot slot, std::optional<Pocket> from)
{
    Party& party = scene.state.party;
    if (!from)
        return swapWithHand(scene, {index, slot});
    if (from->slot == slot)
        return Refusal::NoUse;
    const Catalogs& catalogs = scene.catalogs();
    Champion dressed = party.champions[index];
    std::optional<ItemState> moving;
    exchange(catalogs, dressed, *from, moving);
    exchange(catalogs, dressed, {index, slot}, moving);
    if (moving && (from->inside || !fits(catalogs.items[moving->type], from->slot))) {
        if (!pack(catalogs, dressed, *moving))
            return Refusal::NoRoom;
    } else if (moving) {
        dressed.gear.insert(from->slot, *moving);
    }
    party.champions[index] = dressed;
    scene.tell(EventKind::ItemSwapped, index).item = dressed.gear[slot].type;
    return {};
}

bool gather(Scene& scene, ItemState item)
{
    QList<Champion>& champions = scene.state.party.champions;
    const std::optional<ChampionId> thrower = std::exchange(item.thrower, std::nullopt);
    for (int index = 0; index < champions.size(); ++index) {
        if (Champion& champion = champions[index];
            champion.type == thrower && champion.isAlive() && equip(scene.catalogs(), champion, item)) {
            scene.tell(EventKind::ItemGathered, index).item = item.type;
            return true;
        }
    }
    return false;
}

} // namespace

bool fits(const ItemType& type, GearSlot slot)
{
    if (isPouch(slot))
        return type.isSmall || type.benefit;
    if (isQuiver(slot))
        return type.isMissile();
    return isHand(slot) || isPack(slot) || bodySlotOf(type.wear) == slot;
}

bool isWorn(const ItemType& type, GearSlot slot)
{
    return type.wear == Wear::Hand ? isHand(slot) : bodySlotOf(type.wear) == slot;
}

std::optional<GearSlot> properSlotOf(const ItemType& type)
{
    if (const std::optional<GearSlot> slot = bodySlotOf(type.wear))
        return slot;
    if (type.burnSeconds > 0 || (type.wear == Wear::Hand && (type.armour > 0 || type.actions.isEmpty())))
        return GearSlot::Off;
    return type.actions.isEmpty() ? std::nullopt : std::optional(GearSlot::Main);
}

const ItemState* itemIn(const Party& party, Pocket pocket)
{
    const ItemState* item =
        pocket.champion < party.champions.size() ? party.champions[pocket.champion].itemIn(pocket.slot) : nullptr;
    if (!item || !pocket.inside)
        return item;
    return *pocket.inside < item->contents.size() ? &item->contents[*pocket.inside] : nullptr;
}

std::optional<Pocket> findItem(const Party& party, int champion, const std::function<bool(const ItemState&)>& isWanted)
{
    const QMap<GearSlot, ItemState>& gear = party.champions[champion].gear;
    for (const auto isThere : {isHand, isQuiver, isPouch, isPack}) {
        for (const auto& [slot, item] : gear.asKeyValueRange()) {
            if (isThere(slot) && isWanted(item))
                return Pocket{champion, slot};
        }
    }
    for (const auto& [slot, item] : gear.asKeyValueRange()) {
        if (const auto found = std::ranges::find_if(item.contents, isWanted); found != item.contents.end())
            return Pocket{champion, slot, static_cast<int>(found - item.contents.begin())};
    }
    return std::nullopt;
}

ItemState& changeItem(Party& party, Pocket pocket)
{
    ItemState& item = party.champions[pocket.champion].gear[pocket.slot];
    return pocket.inside ? item.contents[*pocket.inside] : item;
}

ItemState takeOut(Party& party, Pocket pocket)
{
    QMap<GearSlot, ItemState>& gear = party.champions[pocket.champion].gear;
    return pocket.inside ? gear[pocket.slot].contents.takeAt(*pocket.inside) : gear.take(pocket.slot);
}

bool equip(const Catalogs& catalogs, Champion& champion, const ItemState& item)
{
    const std::optional<GearSlot> slot = properSlotOf(catalogs.items[item.type]);
    if (!slot || champion.gear.contains(*slot))
        return pack(catalogs, champion, item);
    champion.gear.insert(*slot, item);
    return true;
}

bool pack(const Catalogs& catalogs, Champion& champion, const ItemState& item)
{
    for (const auto isThere : {isQuiver, isPouch, isPack}) {
        for (const GearSlot slot : every<GearSlot>()) {
            if (isThere(slot) && !champion.gear.contains(slot) && fits(catalogs.items[item.type], slot)) {
                champion.gear.insert(slot, item);
                return true;
            }
        }
    }
    for (ItemState& container : champion.gear) {
        if (hasRoom(catalogs, container, item)) {
            container.contents.append(item);
            return true;
        }
    }
    return false;
}

void useUp(Scene& scene, std::optional<Pocket> pocket)
{
    Party& party = scene.state.party;
    ItemState* item = held(party, pocket);
    if (const std::optional<ItemId> leftover = scene.catalogs().items[item->type].leaves) {
        *item = {.type = *leftover, .serial = item->serial, .contents = item->contents};
        return;
    }
    spend(scene.state, *item);
    if (pocket)
        takeOut(party, *pocket);
    else
        party.hand.reset();
}

Verdict swapWithHand(Scene& scene, Pocket pocket)
{
    Party& party = scene.state.party;
    if (pocket.champion >= party.champions.size())
        return Refusal::NoSuchChampion;
    const ItemState* moved = party.hand ? &*party.hand : itemIn(party, pocket);
    if (!moved)
        return Refusal::NothingThere;
    // The dead weigh nothing, so they are no pack mules.
    if (party.hand && !party.champions[pocket.champion].isAlive())
        return Refusal::Dead;
    const ItemId type = moved->type;
    const Verdict refusal = exchange(scene.catalogs(), party.champions[pocket.champion], pocket, party.hand);
    if (!refusal)
        scene.tell(EventKind::ItemSwapped, pocket.champion).item = type;
    return refusal;
}

Verdict stow(Scene& scene, std::optional<int> champion)
{
    Party& party = scene.state.party;
    if (const Verdict refusal = champion ? checkAlive(party, *champion) : Verdict())
        return refusal;
    if (!party.hand)
        return Refusal::HandEmpty;
    const ItemState item = *party.hand;
    for (const bool mayOverload : {false, true}) {
        for (int index = 0; index < party.champions.size(); ++index) {
            Champion laden = party.champions[index];
            if (champion.value_or(index) != index || !laden.isAlive() || !pack(scene.catalogs(), laden, item) ||
                (!mayOverload && Stats::of(scene.catalogs(), laden).isOverloaded()))
                continue;
            party.champions[index] = laden;
            party.hand.reset();
            Event& event = scene.tell(EventKind::ItemSwapped, index);
            event.item = item.type;
            event.words = item.words;
            return {};
        }
    }
    return party.champions.isEmpty() ? Refusal::NoSuchChampion : Refusal::NoRoom;
}

Verdict apply(Scene& scene, const Command& command)
{
    const int champion = command.pocket().champion;
    if (const Verdict refusal = checkAlive(scene.state.party, champion))
        return refusal;
    const std::optional<Pocket> from = command.slot ? std::optional(command.pocket()) : std::nullopt;
    ItemState* item = held(scene.state.party, from);
    if (!item)
        return from ? Refusal::NothingThere : Refusal::HandEmpty;
    const ItemType& type = scene.catalogs().items[item->type];
    if (type.benefit)
        return consume(scene, champion, *item, from);
    if (isReadable(scene.catalogs(), *item))
        return read(scene, champion, *item);
    const std::optional<GearSlot> slot = properSlotOf(type);
    return slot ? putOn(scene, champion, *slot, from) : Refusal::NoUse;
}

void gatherMissiles(Scene& scene)
{
    const Place place = scene.state.party.pose.place;
    if (scene.terrain.find<Sensor>({place}))
        return;
    for (const Corner corner : allCorners) {
        const Spot spot{place, corner};
        if (!scene.state.piles.contains(spot))
            continue;
        for (const ItemState& item : scene.state.piles.take(spot)) {
            if (!gather(scene, item))
                scene.state.piles[spot].append(item);
        }
    }
    sense(scene, {place});
}

} // namespace dm
