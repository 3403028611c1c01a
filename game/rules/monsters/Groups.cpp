#include "game/rules/monsters/Groups.h"

#include "game/rules/combat/Clouds.h"
#include "game/rules/machinery/Sensors.h"
#include "game/rules/movement/Items.h"
#include "game/rules/movement/Movement.h"

namespace dm {
namespace {

/// How long a group goes on hunting after it last saw or heard the party.
constexpr int huntTicks = 8 * ticksPerSecond;
constexpr int panicTicks = 5 * ticksPerSecond;

qsizetype groupsOf(const Machine& machine)
{
    return std::ranges::count_if(machine.scene.state.monsters.groups(), [&](const Group& group) {
        return group.origin == machine.index && !group.members.isEmpty();
    });
}

/// Loot falls on the side away from a party that is in line with the group, to be ahead of it when it steps there.
Spot lootSpot(const Scene& scene, const Group& group, int member = 0)
{
    const auto [level, tile] = scene.state.party.pose.place;
    const TilePos own = group.pose.place.tile;
    const TilePos toward{std::clamp(tile.x - own.x, -1, 1), std::clamp(tile.y - own.y, -1, 1)};
    Direction facing = group.pose.facing;
    for (const Direction side : allDirections) {
        if (level == group.pose.place.level && TilePos().moved(side) == toward)
            facing = side;
    }
    return {group.pose.place, member % 2 == 0 ? behindRight(facing) : behindLeft(facing)};
}

void dropRemains(Scene& scene, const Group& group, int member)
{
    const MonsterType& type = scene.catalogs().monsters[group.type];
    scene.tell(EventKind::MonsterDied, group).corner = group.cornerOf(member);
    makeCloud(scene, type.cloud, group.pose.place);
    for (const auto& [item, chance] : type.loot) {
        if (const auto made = makeItem(scene, scene.state.dice.chance(chance) ? std::optional(item) : std::nullopt))
            putItem(scene, *made, lootSpot(scene, group, member + 1));
    }
}

void disband(Scene& scene, int index)
{
    Group& group = scene.state.monsters[index];
    scene.state.monsters.remove(index);
    for (const ItemState& item : std::exchange(group.loot, {}))
        putItem(scene, item, lootSpot(scene, group));
    sense(scene, {group.pose.place});
    if (group.origin < 0)
        return;
    const Machine origin(scene, group.origin);
    if (origin.mechanism.as<NamedGroup>())
        origin.state.isSpent = true;
    if (groupsOf(origin) == 0)
        origin.send(Cue::Defeated);
}

/// Removes the members that have no health left, and with the last of them the group. Returns whether any live.
bool buryDead(Scene& scene, int group)
{
    Group& mourners = scene.state.monsters[group];
    auto& members = mourners.members;
    for (int member = 0; member < members.size(); ++member) {
        if (members[member].health <= 0)
            dropRemains(scene, mourners, member);
    }
    for (int member = static_cast<int>(members.size()) - 1; member >= 0; --member) {
        if (members[member].health > 0)
            continue;
        if (mourners.attacker == member && (mourners.deed == Deed::WindingUp || mourners.deed == Deed::Striking))
            mourners.begin(Deed::Waiting, Group::flinchTicks);
        if (mourners.hurtMember == member)
            mourners.hurtTicks = 0;
        members[member] = members.last();
        members.removeLast();
        if (mourners.hurtMember == members.size())
            mourners.hurtMember = member;
        if (mourners.attacker == members.size())
            mourners.attacker = member < members.size() ? member : 0;
    }
    if (members.isEmpty())
        disband(scene, group);
    return !members.isEmpty();
}

} // namespace

Group makeGroup(const Catalogs& catalogs, MonsterId type, int count, Pose pose, Stance stance)
{
    // Neighbours begin out of step, so that they neither move as one nor all think on one tick.
    constexpr int phases = 8;
    Group group{.pose = pose,
                .duration = 1 + (pose.place.tile.x + 3 * pose.place.tile.y) % phases,
                .mood = stance == Stance::Hunt ? Mood::Hunting : Mood::Calm,
                .stance = stance,
                .type = type};
    const MonsterType& kind = catalogs.monsters[type];
    while (group.members.size() < std::clamp(count, 1, kind.groupSize()))
        group.members.append({kind.health});
    return group;
}

Mover moverOf(const MonsterType& type)
{
    if (type.isGhostly)
        return Mover::Ghost;
    return type.flies ? Mover::Flier : Mover::Monster;
}

void alert(Scene& scene, int group)
{
    Group& alerted = scene.state.monsters[group];
    if (alerted.stance == Stance::Sleep)
        alerted.stance = Stance::Guard;
    if (alerted.mood == Mood::Fleeing)
        return;
    if (std::exchange(alerted.mood, Mood::Hunting) == Mood::Calm)
        scene.tell(EventKind::MonsterAlerted, alerted);
    alerted.interest = huntTicks;
}

void frighten(Scene& scene, int group, int ticks)
{
    alert(scene, group);
    Group& scared = scene.state.monsters[group];
    if (scene.catalogs().monsters[scared.type].isSteadfast)
        return;
    if (std::exchange(scared.mood, Mood::Fleeing) != Mood::Fleeing)
        scene.tell(EventKind::MonsterFled, scared);
    scared.interest = ticks;
    if (scared.deed == Deed::WindingUp)
        scared.begin(Deed::Waiting, 1);
}

void takeStock(Scene& scene, int group)
{
    const Group& struck = scene.state.monsters[group];
    const qsizetype before = struck.members.size();
    if (!buryDead(scene, group))
        return;
    const MonsterType& type = scene.catalogs().monsters[struck.type];
    const bool isLeftAlone = type.fleesAlone && before > 1 && struck.members.size() == 1;
    const bool isFailing = std::ranges::all_of(
        struck.members, [&](const Monster& monster) { return monster.health * 100 < type.health * type.fleesBelow; });
    if (isLeftAlone || isFailing)
        frighten(scene, group, panicTicks);
    else
        alert(scene, group);
}

void defeat(Scene& scene, int group)
{
    for (Monster& monster : scene.state.monsters[group].members)
        monster.health = 0;
    buryDead(scene, group);
}

void answer(const Machine& machine, const NamedGroup& /*group*/, Signal /*signal*/)
{
    const Horde& horde = machine.scene.state.monsters;
    for (int index = 0; index < horde.size(); ++index) {
        if (horde[index].origin == machine.index)
            alert(machine.scene, index);
    }
}

void answer(const Machine& machine, const MonsterSpawner& spawner, Signal /*signal*/)
{
    Scene& scene = machine.scene;
    const Place place = spawner.target.place;
    if (!spawner.monster || machine.state.value >= spawner.limit || scene.terrain.isRock(place) ||
        isOccupied(scene.state, place) || groupsOf(machine) >= spawner.cap)
        return;
    ++machine.state.value;
    Group group = makeGroup(scene.catalogs(), *spawner.monster, spawner.count, spawner.target, spawner.stance);
    group.origin = machine.index;
    scene.tell(EventKind::MonsterAppeared, group).mechanism = machine.index;
    placeGroup(scene, scene.state.monsters.add(group), spawner.target);
}

} // namespace dm
