#include "game/rules/movement/Missiles.h"

#include "game/rules/combat/Clouds.h"
#include "game/rules/combat/Wounds.h"
#include "game/rules/machinery/Doors.h"
#include "game/rules/machinery/Fittings.h"
#include "game/rules/movement/Items.h"
#include "game/rules/movement/Route.h"
#include "game/rules/party/Vitals.h"

namespace dm {
namespace {

enum class Flight : std::uint8_t { GoesOn, ComesDown, IsKept };

/// The next corner of the lane, in this tile or the next.
Corner nextCorner(Corner corner, Direction direction)
{
    const bool isLeftLane = isInLeftLane(corner, direction);
    if (isAhead(corner, direction))
        return isLeftLane ? behindLeft(direction) : behindRight(direction);
    return isLeftLane ? aheadLeft(direction) : aheadRight(direction);
}

bool isKnock(const Scene& scene, const Missile& missile)
{
    return missile.spell && scene.catalogs().spells[*missile.spell].kind == SpellType::Kind::Knock;
}

void tell(Scene& scene, EventKind kind, const Missile& missile, Place place, std::optional<int> mechanism = {})
{
    const std::optional<ItemId> item = missile.spell ? std::nullopt : std::optional(missile.item.type);
    scene.events.append({.kind = kind, .place = place, .mechanism = mechanism, .item = item, .spell = missile.spell});
}

/// Halfway across a door's tile.
Flight meetDoor(Scene& scene, const Missile& missile)
{
    const auto door = scene.terrain.find<Door>({missile.place});
    if (!door || !door->standsAcross(missile.direction))
        return Flight::GoesOn;
    if (isKnock(scene, missile) && door->hasButton && door.state.isLive()) {
        pressButton({scene, door.index});
        return Flight::ComesDown;
    }
    const bool slipsThrough =
        door->type->hasBars && !missile.spell && scene.catalogs().items[missile.item.type].isSmall;
    if (door.state.value > Door::fullyOpen / 2 || slipsThrough)
        return Flight::GoesOn;
    if (missile.spell && missile.hit.sweeps)
        hitDoor(scene, missile.place, missile.hit);
    return Flight::ComesDown;
}

Flight meetAnyone(Scene& scene, const Missile& missile)
{
    if (isKnock(scene, missile))
        return Flight::GoesOn;
    if (const Party& party = scene.state.party; missile.place == party.pose.place && missile.spares != Camp::Party) {
        tell(scene, EventKind::PartyHit, missile, missile.place);
        const QList<int> exposed = exposedChampions(party, missile.direction);
        if (missile.hit.sweeps)
            hurtParty(scene, missile.hit.blow);
        else if (!exposed.isEmpty() && scene.state.difficulty != Difficulty::Peaceful)
            hurtChampion(scene, exposed[scene.state.dice.below(exposed.size())], missile.hit.blow);
        return Flight::ComesDown;
    }
    const std::optional<int> group = scene.state.monsters.indexAt(missile.place);
    if (!group || missile.spares == Camp::Monsters)
        return Flight::GoesOn;
    hitGroup(scene, *group, missile.hit, Path{missile.direction, missile.corner});
    return Flight::ComesDown;
}

Flight enterTile(Scene& scene, Missile& missile)
{
    for (const Hop& hop : route(scene.terrain, Mover::Missile, {missile.place, missile.direction})) {
        if (hop.kind == Hop::Teleport)
            tell(scene, EventKind::ItemTeleported, missile, hop.from, hop.mechanism);
        missile.corner = turned(missile.corner, static_cast<int>(hop.to.facing) - static_cast<int>(missile.direction));
        missile.place = hop.to.place;
        missile.direction = hop.to.facing;
        missile.spares = Camp::Neither;
    }
    return meetAnyone(scene, missile);
}

Flight advance(Scene& scene, Missile& missile)
{
    if (scene.terrain.isRock(missile.place))
        return Flight::ComesDown;
    const bool leavesTile = isAhead(missile.corner, missile.direction);
    if (leavesTile && obstacle(scene.terrain, Mover::Missile, missile.place, missile.direction)) {
        const bool isKept = !missile.spell && strike(scene, {missile.place, missile.direction}, missile.item);
        return isKept ? Flight::IsKept : Flight::ComesDown;
    }
    if (missile.movesLeft <= 0 || (!leavesTile && meetDoor(scene, missile) != Flight::GoesOn))
        return Flight::ComesDown;
    --missile.movesLeft;
    missile.corner = nextCorner(missile.corner, missile.direction);
    if (!leavesTile)
        return Flight::GoesOn;
    missile.place = missile.place.moved(missile.direction);
    return enterTile(scene, missile);
}

void conclude(Scene& scene, const Missile& missile, Flight flight)
{
    if (flight == Flight::GoesOn) {
        scene.state.missiles.append(missile);
        return;
    }
    if (missile.spell) {
        tell(scene, EventKind::SpellLanded, missile, missile.place);
        makeCloud(scene, scene.catalogs().spells[*missile.spell].cloud, missile.place, missile.power);
        return;
    }
    const std::optional<CloudId> cloud = scene.catalogs().items[missile.item.type].cloud;
    if (flight == Flight::ComesDown) {
        tell(scene, cloud ? EventKind::ItemBurst : EventKind::ItemLanded, missile, missile.place);
        makeCloud(scene, cloud, missile.place);
    }
    if (missile.shatters())
        return;
    if (flight == Flight::IsKept || cloud)
        spend(scene.state, missile.item);
    else
        putItem(scene, missile.item, {missile.place, missile.corner});
}

Missile missileFrom(Pose pose, Corner lane, int range, const Hit& hit, Camp camp)
{
    return {.item = {},
            .place = pose.place,
            .corner = lane,
            .direction = pose.facing,
            .movesLeft = 2 * range,
            .hit = hit,
            .spares = camp};
}

} // namespace

Missile missileOf(const Party& party, int champion, int range, const Hit& hit)
{
    return missileFrom(party.pose, party.cornerOf(champion % 2), range, hit, Camp::Party);
}

Missile missileOf(const Group& group, int range, const Hit& hit)
{
    const Corner lane = group.cornerOf(group.attacker % 2).value_or(aheadRight(group.pose.facing));
    return missileFrom(group.pose, lane, range, hit, Camp::Monsters);
}

Verdict throwFromHand(Scene& scene, Corner lane)
{
    const std::optional<ItemState> item = std::exchange(scene.state.party.hand, std::nullopt);
    if (!item)
        return Refusal::HandEmpty;
    const ItemType& type = scene.catalogs().items[item->type];
    Missile missile = missileFrom(scene.state.party.pose, lane, type.range, {type.impact}, Camp::Party);
    missile.item = *item;
    scene.state.missiles.append(missile);
    unveil(scene);
    scene.tell(EventKind::ItemThrown).item = item->type;
    return {};
}

void launch(Scene& scene, Missile missile)
{

    const Flight flight = enterTile(scene, missile);
    conclude(scene, missile, flight);
}

void runIntoMissiles(Scene& scene, Place place)
{
    if (std::ranges::count(std::as_const(scene.state.missiles), place, &Missile::place) == 0)
        return;
    for (const Missile& missile : std::exchange(scene.state.missiles, {}))
        conclude(scene, missile, missile.place == place ? meetAnyone(scene, missile) : Flight::GoesOn);
}

void moveMissiles(Scene& scene)
{
    for (Missile& missile : std::exchange(scene.state.missiles, {})) {
        missile.age = (missile.age + 1) % Missile::ticksPerMove;
        const Flight flight = missile.age == 0 ? advance(scene, missile) : Flight::GoesOn;
        conclude(scene, missile, flight);
    }
}

} // namespace dm
