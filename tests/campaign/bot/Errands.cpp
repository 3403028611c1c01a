#include "tests/campaign/bot/Errands.h"

#include "game/rules/movement/Items.h"
#include "game/rules/movement/Route.h"
#include "game/rules/party/Recruiting.h"
#include "tests/campaign/bot/Fighting.h"

namespace dm::test::bot {
namespace {

void fightWhile(const Player& player, const std::function<bool()>& goesOn)
{
    constexpr int longestFight = 300 * ticksPerSecond;
    for (const qint64 end = player.state().tick + longestFight; player.state().tick < end && goesOn();) {
    }
}

bool isHunter(const Group& group)
{
    return group.mood == Mood::Hunting;
}

bool isHarmful(const Player& player, Place place)
{
    return std::ranges::any_of(player.state().clouds, [&](const Cloud& cloud) {
        return cloud.place == place && player.catalogs().clouds[cloud.type].blow.damage > 0;
    });
}

/// Straight ahead first.
std::array<Direction, 4> waysFrom(Direction facing)
{
    return {facing, leftOf(facing), rightOf(facing), opposite(facing)};
}

Direction facingFor(Spot spot, Direction facing)
{
    const std::array ways = waysFrom(facing);
    return spot.side.value_or(*std::ranges::find_if(ways, [&](Direction way) { return isAhead(spot.corner, way); }));
}

} // namespace

bool Errands::goTo(Pose goal)
{
    for (int steps = 0; m_player.pose().place != goal.place; ++steps) {
        const int direct = tilesBetween(m_player.pose().place.tile, goal.place.tile);
        Ways ways(m_player, direct + 4);
        if (!ways.reaches(goal.place))
            ways = Ways(m_player, Ways::anyLength);
        if (!ways.reaches(goal.place))
            ways = Ways(m_player, Ways::anyLength, Ways::Bold);
        if (!ways.reaches(goal.place) || steps > Ways::anyLength)
            return false;
        const Direction way = ways.pathTo(goal.place).first();
        cutThrough(way);
        m_player.face(way);
        advance(m_player, way);
    }
    m_player.face(goal.facing);
    return true;
}

void Errands::cutThrough(Direction way)
{
    const Place ahead = m_player.pose().place.moved(way);
    while (m_player.state().monsters.at(ahead) && isInReach(m_player.terrain(), {m_player.pose().place, way})) {
        if (!giveFirstAid(m_player))
            exchangeBlows(m_player, way);
    }
}

bool Errands::engage(const std::function<bool(const Group&)>& isFoe, int mostSteps, Ways::Manner manner)
{
    const Place here = m_player.pose().place;
    const Horde& horde = m_player.state().monsters;
    const auto isNear = [&](const Group& group) {
        const Place there = group.pose.place;
        return there.level == here.level && tilesBetween(there.tile, here.tile) <= mostSteps && isFoe(group);
    };
    if (std::ranges::none_of(horde.groups(), isNear))
        return false;
    if (giveFirstAid(m_player))
        return true;

    const Ways ways(m_player, mostSteps, manner);
    for (const Direction way : waysFrom(opposite(m_player.pose().facing))) {
        const Place next = here.moved(way);
        if (isHarmful(m_player, here) && ways.reaches(next) && !isHarmful(m_player, next) && !advance(m_player, way))
            return true;
    }
    for (const Place place : ways.places()) {
        for (const Direction way : waysFrom(m_player.pose().facing)) {
            const Group* foe = horde.at(place.moved(way));
            if (!foe || !(isFoe(*foe) || isHunter(*foe)) || !isInReach(m_player.terrain(), {place, way}))
                continue;
            const Direction first = place == here ? way : ways.pathTo(place).first();
            if (horde.at(here.moved(first)))
                exchangeBlows(m_player, first);
            else if (isHarmful(m_player, here.moved(first)) || advance(m_player, first))
                m_player.wait(ticksPerSecond / 5);
            return true;
        }
    }
    return false;
}

void Errands::fendOff()
{
    constexpr int uneasySteps = 4;
    fightWhile(m_player, [&] { return engage(isHunter, uneasySteps, Ways::Wary); });
}

void Errands::hunt(const Group& quarry)
{
    const auto isQuarry = [&](const Group& group) {
        const auto hasSameLoot = std::ranges::equal(group.loot, quarry.loot, {}, &ItemState::type, &ItemState::type);
        return group.type == quarry.type && group.origin == quarry.origin && hasSameLoot;
    };
    fightWhile(m_player, [&] {
        return engage(isQuarry, Ways::anyLength, Ways::Wary) || engage(isQuarry, Ways::anyLength, Ways::Bold);
    });
}

bool Errands::visit(const Ways& ways, const std::function<bool(Site)>& isWanted)
{
    for (const Place place : ways.places()) {
        for (const Direction side : allDirections) {
            if (isWanted({place, side}))
                return goTo({place, side}) && !m_player.order({Verb::Use});
        }
    }
    return false;
}

void Errands::recruit(Dice dice)
{
    for (const Skill skill : {Skill::Arms, Skill::Arms, Skill::Faith, Skill::Sorcery}) {
        const Ways ways(m_player, Ways::anyLength, Ways::Bold);
        QList<Site> mirrors;
        visit(ways, [&](Site face) {
            const std::optional<ChampionId> waiting = waitingIn(m_player.terrain(), m_player.party(), face);
            if (waiting && m_player.catalogs().champions[*waiting].levels[skill] >= 2)
                mirrors.append(face);
            return false;
        });
        if (mirrors.isEmpty())
            throw Stop("no champion is skilled in " + nameOf(skill));
        visit(ways, [chosen = mirrors[dice.below(mirrors.size())]](Site face) { return face == chosen; });
    }
}

bool Errands::fetch(const Ways& ways, const std::function<bool(Spot, const ItemState&)>& isWanted)
{
    const QMap<Spot, QList<ItemState>> piles = m_player.state().piles;
    for (const Place place : ways.places()) {
        for (auto pile = piles.lowerBound({place}); pile != piles.end() && pile.key().place == place; ++pile) {
            const Spot spot = pile.key();
            const auto item = std::ranges::find_if(
                *pile, [&](const ItemState& each) { return !m_seen.contains(each.serial) && isWanted(spot, each); });
            if (item == pile->end() || isWatched(m_player, spot))
                continue;
            m_seen.insert(item->serial);
            if (!goTo({place, facingFor(spot, m_player.pose().facing)}))
                continue;
            for (qsizetype left = itemsAt(m_player.state(), spot).size(); left > 0; --left) {
                m_player.order(spot.side ? Command{Verb::Use} : Command::take(spot.corner));
                m_baggage.emptyHand();
            }
            return true;
        }
    }
    return false;
}

void Errands::drink(const Ways& ways)
{
    const auto isThirsty = [&](int each) {
        return m_player.party().champions[each].water < Champion::fullBelly * 3 / 4;
    };
    if (std::ranges::any_of(m_player.living(), isThirsty)) {
        visit(ways, [&](Site face) {
            const auto fountain = m_player.terrain().find<Fountain>(face);
            return fountain && fountain.state.isEnabled &&
                   m_player.world().mechanisms()[fountain.index].wires.isEmpty();
        });
    }
}

void Errands::revive()
{
    for (const Champion& champion : QList(m_player.party().champions)) {
        if (champion.isAlive())
            continue;
        fetch({m_player, Ways::anyLength}, [&](Spot, const ItemState& item) { return item.serial == champion.bones; });
        const std::optional<ItemId> bones = m_player.catalogs().champions[champion.type].bones;
        if (bones && m_player.party().carries(*bones)) {
            visit({m_player, Ways::anyLength},
                  [&](Site face) { return static_cast<bool>(m_player.terrain().find<Altar>(face)); });
        }
    }
}

void Errands::rest()
{
    const auto isWorn = [&](int each) {
        const Champion& champion = m_player.party().champions[each];
        const Stats stats = m_player.statsOf(each);
        return !stats.isStarved && (3 * champion.health < 2 * stats.maxHealth || 3 * champion.mana < stats.maxMana);
    };
    if (std::ranges::none_of(m_player.living(), isWorn) || m_player.order({Verb::Sleep}))
        return;
    while (m_player.party().isAsleep)
        m_player.wait(ticksPerSecond / 3);
}

} // namespace dm::test::bot
