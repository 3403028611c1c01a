#include "game/rules/monsters/Minds.h"

#include "game/rules/combat/Wounds.h"
#include "game/rules/machinery/Doors.h"
#include "game/rules/monsters/Assaults.h"
#include "game/rules/monsters/Groups.h"
#include "game/rules/monsters/Perception.h"
#include "game/rules/movement/Movement.h"

namespace dm {
namespace {

/// How long a group with nothing to do waits before it looks again.
constexpr int pauseTicks = 8;
/// The extra steps that it will take to come at the party from another side.
constexpr int longestDetour = 6;

/// One decision of one group. Each bool function either begins a deed and returns true, or changes nothing.
class Mind {
public:
    Mind(Scene& scene, Trails& trails, int index)
        : m_scene(scene), m_trails(trails), m_index(index), m_group(scene.state.monsters[index]),
          m_type(scene.catalogs().monsters[m_group.type]), m_party(scene.state.party),
          m_gait{moverOf(m_type), m_type.opensDoors}
    {
    }

    void decide()
    {
        m_group.cooldown = std::max(m_group.cooldown - m_group.age, 0);
        m_group.interest = std::max(m_group.interest - m_group.age, 0);
        if (m_group.deed == Deed::WindingUp) {
            assault(m_scene, m_index);
            return;
        }
        reconsider();
        if (!act())
            m_group.begin(Deed::Waiting, m_group.cooldown > 0 ? std::min(m_group.cooldown, pauseTicks) : pauseTicks);
    }

private:
    Place place() const { return m_group.pose.place; }

    void reconsider()
    {
        const bool hasRallied = m_group.interest == 0 && m_group.mood == Mood::Fleeing;
        if (hasRallied) {
            m_group.mood = Mood::Hunting;
            alert(m_scene, m_index);
        } else if (m_group.interest == 0 && m_group.stance != Stance::Hunt) {
            m_group.mood = Mood::Calm;
        }
        if (m_group.stance != Stance::Hunt && m_group.mood != Mood::Fleeing && notices(m_scene, m_trails, m_group))
            alert(m_scene, m_index);
    }

    bool act()
    {
        if (m_group.mood == Mood::Calm)
            return m_group.stance == Stance::Roam && roam();
        if (m_group.mood == Mood::Fleeing && retreat(true))
            return true;
        if (const std::optional<Opening> opening = findOpening(m_scene, m_group))
            return fight(*opening);
        return m_group.mood == Mood::Hunting && approach();
    }

    bool fight(Opening opening)
    {
        const Attack& attack = m_type.attacks[opening.attack];
        const bool isReady = m_group.cooldown == 0;
        if (!isReady && opening.tiles < m_type.keepsAway && retreat(false))
            return true;
        if (!isReady && m_type.flanks && opening.direction == opposite(m_party.pose.facing) &&
            slipAside(opening.direction))
            return true;
        const bool isAllRound = attack.kind == Attack::Kind::Strike && (attack.isSideways || attack.sweeps);
        if (m_group.pose.facing != opening.direction && !(isReady && isAllRound))
            return turnToward(opening.direction);
        if (isReady) {
            windUp(m_scene, m_index, opening);
            return true;
        }
        return opening.tiles > 1 && m_type.keepsAway == 0 && approach();
    }

    bool approach()
    {
        const int steps = m_trails.stepsFrom(place(), m_gait);
        if (steps == Trails::none)
            return drawNearer();
        const int most = std::min(steps + longestDetour, Trails::longest);
        const bool flanks = m_type.flanks && steps <= longestDetour;
        return (flanks && follow(Gait::Flanking, most)) || follow(Gait::Direct, steps) || follow(Gait::Uncrowded, most);
    }

    /// Takes the next step of a shortest way, straight on if it can.
    bool follow(Gait::Approach approach, int most)
    {
        const Gait gait{m_gait.mover, m_gait.opensDoors, approach};
        const int steps = m_trails.stepsFrom(place(), gait, most);
        return steps != Trails::none && std::ranges::any_of(aheadFirst(), [&](Direction direction) {
                   return m_trails.stepsFrom(place().moved(direction), gait, steps - 1) != Trails::none &&
                          go(direction);
               });
    }

    /// With no way known, it heads for the party as far as it can.
    bool drawNearer()
    {
        const TilePos goal = m_party.pose.place.tile;
        return std::ranges::any_of(aheadFirst(), [&](Direction direction) {
            return tilesBetween(place().tile.moved(direction), goal) < tilesBetween(place().tile, goal) &&
                   go(direction);
        });
    }

    /// One that keeps its distance backs away, and one that flees turns tail.
    bool retreat(bool turnsTail)
    {
        const auto remoteness = [&](Place from) {
            return std::pair(m_trails.stepsFrom(from, m_gait), tilesBetween(from.tile, m_party.pose.place.tile));
        };
        std::array directions = aheadFirst();
        if (!turnsTail)
            std::ranges::reverse(directions);
        return std::ranges::any_of(directions, [&](Direction direction) {
            const Place next = place().moved(direction);
            return isFree(direction) && remoteness(next) > remoteness(place()) &&
                   (turnsTail ? go(direction) : step(direction));
        });
    }

    /// Out of the party's sight line, if there is a way round to its side from there.
    bool slipAside(Direction toParty)
    {
        const Gait gait{m_gait.mover, m_gait.opensDoors, Gait::Flanking};
        return std::ranges::any_of(std::array{leftOf(toParty), rightOf(toParty)}, [&](Direction direction) {
            return m_trails.stepsFrom(place().moved(direction), gait, 2) != Trails::none && step(direction);
        });
    }

    bool roam()
    {
        Dice& dice = m_scene.state.dice;
        if (m_party.stillTicks == Party::longestStillness || !dice.chance(25))
            return false;
        // It opens no doors for a stroll.
        if (dice.chance(75) && step(m_group.pose.facing))
            return true;
        return turnToward(dice.chance(50) ? leftOf(m_group.pose.facing) : rightOf(m_group.pose.facing));
    }

    std::array<Direction, 4> aheadFirst() const
    {
        const Direction facing = m_group.pose.facing;
        return {facing, rightOf(facing), leftOf(facing), opposite(facing)};
    }

    bool isFree(Direction direction) const
    {
        if (m_type.isRooted)
            return false;
        // Those who ride stay aboard while their train moves, and none climbs into a wagon.
        const Fleet& fleet = m_scene.state.fleet;
        const std::optional<WagonRef> ridden = fleet.at(place());
        if (ridden && (fleet.trainOf(*ridden).isUnderWay() || m_group.mood == Mood::Calm))
            return false;
        return !isOccupied(m_scene.state, place().moved(direction)) && !fleet.holds(place().moved(direction)) &&
               wouldStep(m_scene.terrain, m_gait, place(), direction);
    }

    /// Turns that way, opens the door there, or steps.
    bool go(Direction direction)
    {
        if (!isFree(direction))
            return false;
        if (m_group.pose.facing != direction)
            return turnToward(direction);
        if (step(direction))
            return true;
        const auto door = m_scene.terrain.find<Door>({place().moved(direction)});
        const bool isOpening = door.state.isOn;
        if (!isOpening)
            pressButton({m_scene, door.index});
        m_group.begin(Deed::Waiting, pauseTicks);
        return true;
    }

    bool turnToward(Direction direction)
    {
        Direction& facing = m_group.pose.facing;
        facing = direction == leftOf(facing) ? direction : rightOf(facing);
        m_group.begin(Deed::Turning, m_type.stepTicks / 2);
        return true;
    }

    bool step(Direction direction)
    {
        if (!isFree(direction) || obstacle(m_scene.terrain, m_gait.mover, place(), direction))
            return false;
        m_group.heading = direction;
        m_group.begin(Deed::Stepping, m_type.stepTicks);
        const Pose next{place().moved(direction), m_group.pose.facing};
        m_scene.tell(EventKind::MonsterStepped, m_group).place = next.place;
        placeGroup(m_scene, m_index, next);
        return true;
    }

    Scene& m_scene;
    Trails& m_trails;
    int m_index;
    Group& m_group;
    const MonsterType& m_type;
    const Party& m_party;
    Gait m_gait;
};

void regenerate(Group& group, const MonsterType& type)
{
    for (Monster& monster : group.members) {
        if (monster.poison == 0 && monster.health < type.health)
            monster.health = std::min(monster.health + type.regenerates, type.health);
    }
}

bool isPrey(const GameState& state)
{
    return state.difficulty != Difficulty::Peaceful && !state.party.champions.isEmpty();
}

} // namespace

bool areMonstersAbout(const GameState& state)
{
    return isPrey(state) && std::ranges::any_of(state.monsters.groups(), [&](const Group& group) {
               return group.pose.place.level == state.party.pose.place.level;
           });
}

void moveMonsters(Scene& scene)
{
    GameState& state = scene.state;
    if (!isPrey(state))
        return;
    Trails trails(scene.terrain, state);
    const bool isOnTheBeat = state.isOnTheBeat();
    for (int index = 0; index < state.monsters.size(); ++index) {
        Group& group = state.monsters[index];
        if (group.pose.place.level != state.party.pose.place.level)
            continue;
        group.hurtTicks = std::max(group.hurtTicks - 1, 0);
        if (isOnTheBeat) {
            regenerate(group, scene.catalogs().monsters[group.type]);
            bitePoison(scene, index);
        }
        if (++group.age >= group.duration && !group.members.isEmpty() && state.outcome == Outcome::Playing)
            Mind(scene, trails, index).decide();
    }
}

} // namespace dm
