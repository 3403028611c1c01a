#include "game/rules/monsters/Assaults.h"

#include "game/rules/combat/Clouds.h"
#include "game/rules/combat/Magic.h"
#include "game/rules/combat/Wounds.h"
#include "game/rules/movement/Missiles.h"
#include "game/rules/movement/Route.h"
#include "game/rules/party/Stats.h"

namespace dm {
namespace {

constexpr int followThroughTicks = 8;
constexpr int usualPercentToHit = 75;
constexpr PerEach<Difficulty> percentOfWindUp{{130, 100, 85, 100}};

/// The way to a tile in the same row or column.
std::optional<Direction> bearing(TilePos from, TilePos to)
{
    if (from.y == to.y)
        return to.x > from.x ? Direction::East : Direction::West;
    if (from.x == to.x)
        return to.y > from.y ? Direction::South : Direction::North;
    return std::nullopt;
}

bool isLineFree(const Scene& scene, Pose from, int tiles)
{
    for (int between = 1; between < tiles; ++between) {
        if (scene.state.monsters.at({from.place.level, from.place.tile.moved(from.facing, between)}))
            return false;
    }
    return isInRange(scene.terrain, from, tiles);
}

/// The way in which a strike comes to the party, if it does. One that sweeps goes round a corner.
std::optional<Direction> wayToParty(const Scene& scene, const Group& group, const Attack& attack)
{
    const Place party = scene.state.party.pose.place;
    for (const Direction first : allDirections) {
        const bool isAllowed = first == group.pose.facing || attack.isSideways || attack.sweeps;
        if (!isAllowed || !isInReach(scene.terrain, {group.pose.place, first}))
            continue;
        const Place next = group.pose.place.moved(first);
        if (next == party)
            return first;
        for (const Direction second : {leftOf(first), rightOf(first)}) {
            if (attack.sweeps && next.moved(second) == party &&
                isInRange(scene.terrain, {group.pose.place, first}, 1) && isInReach(scene.terrain, {next, second}))
                return second;
        }
    }
    return std::nullopt;
}

void strike(Scene& scene, const Group& group, const Attack& attack)
{
    const std::optional<Direction> travel = wayToParty(scene, group, attack);
    if (!travel)
        return;
    const Party& party = scene.state.party;
    QList<int> victims = exposedChampions(party, *travel);
    if (attack.hasReach || attack.sweeps) {
        victims.clear();
        for (int index = 0; index < party.champions.size(); ++index) {
            if (party.champions[index].isAlive())
                victims.append(index);
        }
    }
    if (!attack.sweeps && !victims.isEmpty())
        victims = {victims[scene.state.dice.below(victims.size())]};
    for (const int victim : std::as_const(victims)) {
        const int evasion = Stats::of(scene.catalogs(), party.champions[victim]).evasion;
        if (party.isAsleep || scene.state.dice.chance(std::max(usualPercentToHit + attack.accuracy - evasion, 20)))
            hurtChampion(scene, victim, attack.blow, group.type);
        else
            scene.tell(EventKind::ChampionDodged, victim).monster = group.type;
    }
}

} // namespace

std::optional<Opening> findOpening(const Scene& scene, const Group& group)
{
    const TilePos party = scene.state.party.pose.place.tile;
    const std::optional<Direction> direction = bearing(group.pose.place.tile, party);
    if (!direction)
        return std::nullopt;
    const int tiles = tilesBetween(group.pose.place.tile, party);
    const Pose aim{group.pose.place, *direction};
    const QList<Attack>& attacks = scene.catalogs().monsters[group.type].attacks;
    for (int index = 0; index < attacks.size(); ++index) {
        const Attack& attack = attacks[index];
        const bool flies = attack.kind == Attack::Kind::Shoot || attack.kind == Attack::Kind::Cast;
        if (flies ? tiles <= attack.range && isLineFree(scene, aim, tiles)
                  : tiles == 1 && isInReach(scene.terrain, aim))
            return Opening{index, *direction, tiles};
    }
    return std::nullopt;
}

void windUp(Scene& scene, int group, Opening opening)
{
    Group& attackers = scene.state.monsters[group];
    QList<int> near;
    for (int member = 0; member < attackers.members.size(); ++member) {
        if (isAhead(attackers.cornerOf(member).value_or(aheadLeft(opening.direction)), opening.direction))
            near.append(member);
    }
    if (near.isEmpty())
        near = {0, 1};
    const Attack& attack = scene.catalogs().monsters[attackers.type].attacks[opening.attack];
    const int ticks = attack.windUp * percentOfWindUp[scene.state.difficulty] / 100;
    // They take turns, so two abreast attack twice as often.
    attackers.attacker = near[(near.indexOf(attackers.attacker) + 1) % near.size()];
    attackers.attack = opening.attack;
    attackers.cooldown = (ticks + attack.cooldown) / static_cast<int>(near.size());
    attackers.begin(Deed::WindingUp, ticks);
    Event& event = scene.tell(EventKind::MonsterWoundUp, attackers);
    event.corner = attackers.cornerOf(attackers.attacker);
    event.attack = attack.kind;
}

void assault(Scene& scene, int group)
{
    Group& attackers = scene.state.monsters[group];
    const QList<Attack>& attacks = scene.catalogs().monsters[attackers.type].attacks;
    const Attack& attack = attacks[attackers.attack < attacks.size() ? attackers.attack : 0];
    attackers.begin(Deed::Striking, followThroughTicks);
    Event& event = scene.tell(EventKind::MonsterAttacked, attackers);
    event.corner = attackers.cornerOf(attackers.attacker);
    event.attack = attack.kind;
    event.harm = attack.blow.harm;
    if (attack.kind == Attack::Kind::Shoot && attack.missile) {
        Missile missile = missileOf(attackers, attack.range, {attack.blow, attack.sweeps});
        missile.item = {*attack.missile};
        scene.state.missiles.append(missile);
    } else if (attack.kind == Attack::Kind::Cast && attack.spell) {
        work(scene, attackers, {*attack.spell, attack.power});
    } else if (attack.kind == Attack::Kind::Exhale) {
        makeCloud(scene, attack.cloud, cloudPlace(scene.terrain, attackers.pose), attack.power);
    } else {
        strike(scene, attackers, attack);
    }
}

} // namespace dm
