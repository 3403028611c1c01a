#include "game/rules/movement/Missiles.h"

#include "game/rules/machinery/Fittings.h"
#include "game/rules/movement/Items.h"
#include "game/rules/movement/Route.h"

namespace dm {
namespace {

enum class Flight : std::uint8_t { GoesOn, ComesDown, IsKept };

/// The next corner of the lane, in this tile or the next.
Corner nextCorner(Corner corner, Direction direction)
{
    const bool isLeftLane = corner == aheadLeft(direction) || corner == behindLeft(direction);
    if (isAhead(corner, direction))
        return isLeftLane ? behindLeft(direction) : behindRight(direction);
    return isLeftLane ? aheadLeft(direction) : aheadRight(direction);
}

bool meetsLeaf(const Scene& scene, const Missile& missile)
{
    const auto door = scene.terrain.find<Door>({missile.place});
    if (!door || !door->standsAcross(missile.direction) || door.state.value > Door::fullyOpen / 2)
        return false;
    return !door->type->hasBars || !scene.world.dungeon().catalogs.items[missile.item.type].isSmall;
}

Flight meetParty(Scene& scene, const Missile& missile)
{
    if (missile.place != scene.state.party.pose.place)
        return Flight::GoesOn;
    scene.events.append({EventKind::PartyHit, missile.place, {}, missile.item.type});
    return Flight::ComesDown;
}

Flight enterTile(Scene& scene, Missile& missile)
{
    for (const Hop& hop : route(scene.terrain, Mover::Missile, {missile.place, missile.direction})) {
        if (hop.kind == Hop::Teleport)
            scene.events.append({EventKind::ItemTeleported, hop.from, hop.mechanism, missile.item.type});
        missile.corner = turned(missile.corner, static_cast<int>(hop.to.facing) - static_cast<int>(missile.direction));
        missile.place = hop.to.place;
        missile.direction = hop.to.facing;
    }
    return meetParty(scene, missile);
}

Flight advance(Scene& scene, Missile& missile)
{
    if (scene.terrain.isRock(missile.place))
        return Flight::ComesDown;
    const bool leavesTile = isAhead(missile.corner, missile.direction);
    if (leavesTile && obstacle(scene.terrain, Mover::Missile, missile.place, missile.direction))
        return strike(scene, {missile.place, missile.direction}, missile.item) ? Flight::IsKept : Flight::ComesDown;
    if (missile.movesLeft <= 0 || (!leavesTile && meetsLeaf(scene, missile)))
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
    if (flight == Flight::ComesDown)
        scene.events.append({EventKind::ItemLanded, missile.place, {}, missile.item.type});
    if (missile.shatters())
        return;
    if (flight == Flight::IsKept)
        ++scene.state.itemsSpent;
    else
        putItem(scene, missile.item, {missile.place, missile.corner});
}

} // namespace

Verdict throwFromHand(Scene& scene, Corner lane)
{
    const std::optional<ItemState> item = std::exchange(scene.state.party.hand, std::nullopt);
    if (!item)
        return Refusal::HandEmpty;
    const auto [place, facing] = scene.state.party.pose;
    scene.state.missiles.append(
        {*item, place, lane, facing, 2 * scene.world.dungeon().catalogs.items[item->type].range});
    scene.events.append({EventKind::ItemThrown, place, {}, item->type});
    return {};
}

void launch(Scene& scene, Missile missile)
{
    const Flight flight = enterTile(scene, missile);
    conclude(scene, missile, flight);
}

void runIntoMissiles(Scene& scene)
{
    for (const Missile& missile : std::exchange(scene.state.missiles, {}))
        conclude(scene, missile, meetParty(scene, missile));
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
