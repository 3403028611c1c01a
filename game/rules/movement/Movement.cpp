#include "game/rules/movement/Movement.h"

#include "game/rules/combat/Wounds.h"
#include "game/rules/machinery/Sensors.h"
#include "game/rules/monsters/Groups.h"
#include "game/rules/movement/Items.h"
#include "game/rules/movement/Missiles.h"
#include "game/rules/railway/Trains.h"
#include "game/rules/railway/Wrecks.h"

namespace dm {
namespace {

/// What follows when anyone has gone from one tile to another.
void arrive(Scene& scene, Place from, Place to)
{
    if (from != to)
        runIntoMissiles(scene, to);
    sense(scene, {from});
    sense(scene, {to});
}

Mover moverOf(const Scene& scene, int group)
{
    return moverOf(scene.catalogs().monsters[std::as_const(scene.state.monsters)[group].type]);
}

bool hasEngine(const Scene& scene, Place place)
{
    return scene.state.fleet.at(place) && !cartAt(scene.world, scene.state, place);
}

std::array<Direction, 4> waysAround(Direction facing)
{
    return {facing, rightOf(facing), leftOf(facing), opposite(facing)};
}

/// Sets a group down on a tile, or beside it if that is taken. Returns whether it lives.
bool setDown(Scene& scene, int index, Pose pose)
{
    Horde& horde = scene.state.monsters;
    Group& group = horde[index];
    const Place from = group.pose.place;
    horde.lift(index);
    const bool isTaken = isOccupied(scene.state, pose.place) || hasEngine(scene, pose.place);
    const std::optional<Place> place =
        isTaken ? roomBeside(scene, moverOf(scene, index), pose.place, waysAround(pose.facing)) : pose.place;
    group.pose = pose;
    if (place)
        horde.move(index, *place);
    else
        defeat(scene, index);
    arrive(scene, from, group.pose.place);
    return !group.members.isEmpty();
}

void setPose(Scene& scene, Pose pose)
{
    const Place from = std::exchange(scene.state.party.pose, pose).place;
    if (const std::optional<int> group = scene.state.monsters.indexAt(pose.place)) {
        if (scene.state.difficulty == Difficulty::Peaceful)
            defeat(scene, *group);
        else
            setDown(scene, *group, scene.state.monsters[*group].pose);
    }
    arrive(scene, from, pose.place);
}

EventKind eventFor(const Hop& hop)
{
    constexpr std::array kinds{EventKind::PartyFell, EventKind::PartyTookStairs, EventKind::PartyTeleported,
                               EventKind::PartyShifted};
    return kinds[hop.kind];
}

} // namespace

bool isOccupied(const GameState& state, Place place)
{
    return state.party.pose.place == place || state.monsters.indexAt(place);
}

QList<Hop> placeParty(Scene& scene, Pose pose, Entrance entrance)
{
    setPose(scene, pose);
    QList<Hop> hops = route(scene.terrain, Mover::Party, pose, entrance);
    for (const Hop& hop : std::as_const(hops)) {
        scene.events.append({eventFor(hop), hop.from, hop.mechanism});
        setPose(scene, hop.to);
    }
    const Pose landed = scene.state.party.pose;
    if (const auto room = hasEngine(scene, landed.place)
                              ? roomBeside(scene, Mover::Party, landed.place, waysAround(landed.facing))
                              : std::nullopt)
        setPose(scene, {*room, landed.facing});
    noteRiders(scene);
    // However far it fell, it lands once.
    if (std::ranges::count(hops, Hop::Fall, &Hop::kind) > 0 && !scene.state.party.hasCharm(Charm::Featherfall))
        hurtParty(scene, fallBlow);
    if (const Place place = scene.state.party.pose.place;
        scene.terrain.tileType(place).behaviour == TileBehaviour::Exit && scene.state.outcome == Outcome::Playing) {
        scene.state.outcome = Outcome::Won;
        scene.events.append({EventKind::Won, place});
    }
    return hops;
}

void placeGroup(Scene& scene, int group, Pose pose)
{
    if (!setDown(scene, group, pose))
        return;
    Group& moved = scene.state.monsters[group];
    const QList<Hop> hops = route(scene.terrain, moverOf(scene, group), moved.pose);
    for (const Hop& hop : hops) {
        if (hop.kind != Hop::SilentTeleport) {
            const EventKind kind = hop.kind == Hop::Fall ? EventKind::MonsterFell : EventKind::MonsterTeleported;
            scene.tell(kind, moved).mechanism = hop.mechanism;
        }
        moved.begin(Deed::Waiting, moved.duration);
        if (!setDown(scene, group, hop.to))
            return;
        if (moved.pose.place != hop.to.place)
            break;
    }
    if (std::ranges::count(hops, Hop::Fall, &Hop::kind) > 0)
        hitGroup(scene, group, {fallBlow, true});
}

void carry(Scene& scene, Place from, Place to)
{
    if (const Pose party = scene.state.party.pose; party.place == from) {
        scene.tell(EventKind::PartyCarried).place = to;
        setPose(scene, {to, party.facing});
    } else if (const std::optional<int> group = scene.state.monsters.indexAt(from)) {
        setDown(scene, *group, {to, scene.state.monsters[*group].pose.facing});
    }
}

std::optional<Place> roomBeside(const Scene& scene, Mover mover, Place place, std::span<const Direction> directions)
{
    for (const Direction direction : directions) {
        const Place next = place.moved(direction);
        if (!obstacle(scene.terrain, mover, place, direction) && !isOccupied(scene.state, next) &&
            !scene.state.fleet.holds(next) && route(scene.terrain, mover, {next, direction}).isEmpty())
            return next;
    }
    return std::nullopt;
}

void dislodge(Scene& scene, Place place)
{
    dislodgeWagon(scene, place, Momentum::Standing);
    dislodgeItems(scene, place);
    dislodgeRiders(scene, place);
}

void dislodgeRiders(Scene& scene, Place place)
{
    const Fleet& fleet = scene.state.fleet;
    if (const std::optional<WagonRef> wagon = fleet.at(place); wagon && fleet.trainOf(*wagon).isBetween())
        return;
    if (scene.state.party.pose.place == place)
        placeParty(scene, scene.state.party.pose);
    if (const std::optional<int> group = scene.state.monsters.indexAt(place))
        placeGroup(scene, *group, scene.state.monsters[*group].pose);
}

} // namespace dm
