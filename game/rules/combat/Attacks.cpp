#include "game/rules/combat/Attacks.h"

#include "game/rules/combat/Clouds.h"
#include "game/rules/combat/Magic.h"
#include "game/rules/combat/Wounds.h"
#include "game/rules/machinery/Doors.h"
#include "game/rules/movement/Missiles.h"
#include "game/rules/movement/Route.h"
#include "game/rules/party/Belongings.h"
#include "game/rules/party/Inventory.h"
#include "game/rules/party/Light.h"
#include "game/rules/party/Stats.h"
#include "game/rules/party/Vitals.h"

namespace dm {
namespace {

std::optional<Pocket> ammunitionFor(const Catalogs& catalogs, const Party& party, int champion, const Attack& action)
{
    return findItem(party, champion,
                    [&](const ItemState& item) { return catalogs.items[item.type].ammunition == action.ammunition; });
}

void strike(Scene& scene, int champion, const Hit& hit, int percentToHit)
{
    const Party& party = scene.state.party;
    const Place ahead = party.pose.place.moved(party.pose.facing);
    const std::optional<int> group = scene.state.monsters.indexAt(ahead);
    if (group && isInReach(scene.terrain, party.pose)) {
        hitGroup(scene, *group, hit, Path{party.pose.facing, party.cornerOf(champion)},
                 percentToHit - darknessPenalty(scene.world, scene.state));
    } else if (doorAhead(scene.terrain, party.pose)) {
        hitDoor(scene, ahead, hit);
    }
}

void loose(Scene& scene, Pocket from, const Hit& hit, int range)
{
    Party& party = scene.state.party;
    ItemState item = takeOut(party, from);
    item.thrower = hit.champion;
    Missile missile = missileOf(party, from.champion, range, hit);
    missile.item = item;
    scene.state.missiles.append(missile);
}

/// The next of its kind comes to hand, if the champion has one.
void hurl(Scene& scene, Pocket hand, const Hit& hit, int range)
{
    Party& party = scene.state.party;
    const ItemId type = itemIn(party, hand)->type;
    loose(scene, hand, hit, range);
    const ItemState* other =
        itemIn(party, {hand.champion, hand.slot == GearSlot::Main ? GearSlot::Off : GearSlot::Main});
    const int otherSerial = other ? other->serial : 0;
    const auto isSpare = [&](const ItemState& item) { return item.type == type && item.serial != otherSerial; };
    if (const auto next = findItem(party, hand.champion, isSpare)) {
        const ItemState item = takeOut(party, *next);
        party.champions[hand.champion].gear.insert(hand.slot, item);
    }
}

void spendCharge(Scene& scene, Pocket hand)
{
    ItemState& wand = changeItem(scene.state.party, hand);
    if (const ItemType& type = scene.catalogs().items[wand.type];
        type.doses > 0 && ++wand.used == type.doses && type.leaves)
        useUp(scene, hand);
}

void carryOut(Scene& scene, Pocket hand, const Attack& action, const Stats& stats)
{
    Party& party = scene.state.party;
    const Hit hit{stats.blowOf(action), action.sweeps, party.champions[hand.champion].type, action.skill};
    const ItemState* weapon = weaponIn(scene.catalogs(), party.champions[hand.champion], hand.slot);
    switch (action.kind) {
    case Attack::Kind::Strike:
        strike(scene, hand.champion, hit, stats.percentToHit(action));
        break;
    case Attack::Kind::Shoot:
        loose(scene, ammunitionFor(scene.catalogs(), party, hand.champion, action).value_or(hand), hit, action.range);
        break;
    case Attack::Kind::Throw:
        hurl(scene, hand, hit, action.range);
        break;
    case Attack::Kind::Cast:
        if (weapon)
            spendCharge(scene, hand);
        work(scene, hand.champion, {action.spell.value_or(SpellId()), action.power}, action.skill);
        break;
    case Attack::Kind::Guard:
        help(scene, hand.champion, action.benefit);
        break;
    case Attack::Kind::Exhale:
        makeCloud(scene, action.cloud, cloudPlace(scene.terrain, party.pose), action.power);
        break;
    }
}

} // namespace

Verdict checkAction(const World& world, const GameState& state, Pocket hand, int action)
{
    if (const Verdict refusal = checkAlive(state.party, hand.champion))
        return refusal;
    const Catalogs& catalogs = world.dungeon().catalogs;
    const Champion& champion = state.party.champions[hand.champion];
    const QList<Attack>& actions = actionsOf(catalogs, champion, hand.slot);
    if (!isHand(hand.slot) || action >= actions.size())
        return Refusal::NoSuchAction;
    const Attack& chosen = actions[action];
    if (Stats::of(catalogs, champion).levels[chosen.skill] < chosen.level)
        return Refusal::Unskilled;
    if (chosen.kind == Attack::Kind::Strike && !chosen.hasReach && !state.party.isInFront(hand.champion))
        return Refusal::BackRank;
    if (chosen.kind == Attack::Kind::Shoot && !ammunitionFor(catalogs, state.party, hand.champion, chosen))
        return Refusal::NoAmmunition;
    if (champion.mana < chosen.mana)
        return Refusal::NoMana;
    if (chosen.kind != Attack::Kind::Cast)
        return std::nullopt;
    const ItemState* weapon = weaponIn(catalogs, champion, hand.slot);
    if (const int charges = weapon ? catalogs.items[weapon->type].doses : 0; charges > 0 && weapon->used >= charges)
        return Refusal::UsedUp;
    return checkSpell(world, state, hand.champion, chosen.spell.value_or(SpellId()));
}

int usualAction(const World& world, const GameState& state, Pocket hand)
{
    if (checkAlive(state.party, hand.champion))
        return 0;
    const QList<Attack>& actions = actionsOf(world.dungeon().catalogs, state.party.champions[hand.champion], hand.slot);
    for (int action = 0; action < actions.size(); ++action) {
        // Only a weapon that is made for throwing, and so has that action first, leaves the hand unasked.
        const bool throwsItAway = action > 0 && actions[action].kind == Attack::Kind::Throw;
        if (!throwsItAway && !checkAction(world, state, hand, action))
            return action;
    }
    return 0;
}

Verdict attack(Scene& scene, const Command& command)
{
    const Pocket hand{command.pocket().champion, command.pocket().slot};
    Party& party = scene.state.party;
    if (const Verdict refusal = checkReady(party, hand.champion))
        return refusal;
    const int number = command.number ? *command.number : usualAction(scene.world, scene.state, hand);
    if (const Verdict refusal = checkAction(scene.world, scene.state, hand, number))
        return refusal;

    Champion& champion = party.champions[hand.champion];
    const Attack& action = actionsOf(scene.catalogs(), champion, hand.slot)[number];
    const Stats stats = Stats::of(scene.catalogs(), champion);
    holdUp(champion, stats.hastened(action.cooldown));
    champion.stamina = std::max(champion.stamina - action.stamina, 0);
    champion.mana -= action.mana;
    Event& event = scene.tell(EventKind::Attacked, hand.champion);
    event.attack = action.kind;
    event.harm = action.blow.harm;
    if (const ItemState* weapon = weaponIn(scene.catalogs(), champion, hand.slot))
        event.item = weapon->type;
    if (action.kind != Attack::Kind::Guard && action.kind != Attack::Kind::Cast)
        unveil(scene);
    carryOut(scene, hand, action, stats);
    return {};
}

} // namespace dm
