#include "tests/campaign/bot/Bot.h"

#include "game/rules/movement/Items.h"
#include "game/rules/railway/Riding.h"
#include "tests/campaign/bot/Errands.h"
#include "tests/campaign/bot/Fighting.h"

namespace dm::test::bot {
namespace {

class Traveller {
public:
    Traveller(Player& player, const Itinerary& itinerary, const Plan& plan)
        : m_player(player), m_itinerary(itinerary), m_plan(plan),
          m_baggage(player, [this](ItemId type) { return m_itinerary.usesOf(type, m_next); }),
          m_errands(player, m_baggage)
    {
    }

    /// A hasty stretch that goes wrong is run again from its start.
    void travel()
    {
        constexpr int mostTries = 5;
        const QList<Leg>& legs = m_itinerary.legs();
        int lastCalm = 0;
        for (QMap<int, int> tries; m_next < legs.size();) {
            lastCalm = legs[m_next].isHasty ? lastCalm : m_next;
            if (follow(legs[m_next])) {
                ++m_next;
                continue;
            }
            if (++tries[lastCalm] == mostTries)
                throw Stop(QString("leg %1 fails: %2").arg(m_next).arg(writeScript({legs[m_next].command}).trimmed()));
            m_next = lastCalm;
            m_player.wait(ticksPerSecond);
        }
        m_player.wait(ticksPerSecond);
        throw Stop("the route has ended");
    }

private:
    bool follow(const Leg& leg)
    {
        m_player.wait(m_lastBegan + leg.delay - m_player.state().tick);
        if (leg.recruits && m_player.party().champions.isEmpty())
            m_errands.recruit({m_plan.partySeed});
        if (!leg.isHasty && m_plan.style == Style::Thorough && !m_player.party().champions.isEmpty())
            attend();
        for (const Group& victim : leg.victims)
            m_errands.hunt(victim);
        if (leg.held && !leg.isHasty && !m_player.party().carries(*leg.held))
            fetch(*leg.held);
        const bool mayWalk = !leg.isHasty || !leg.victims.isEmpty() || m_player.pose().place == leg.from.place;
        if (m_player.pose() != leg.from && !(mayWalk && m_errands.goTo(leg.from)))
            return false;
        const bool isDone =
            leg.recruits || leg.isOnlyForVictims || (leg.opened && m_player.state().machinery.states[*leg.opened].isOn);
        m_lastBegan = m_player.state().tick;
        return isDone || act(leg);
    }

    void attend()
    {
        constexpr int detourSteps = 8;
        const auto isLoot = [this](Spot spot, const ItemState& item) {
            return !m_itinerary.isSpokenFor(spot, m_next) && m_baggage.wants(item);
        };
        do {
            m_errands.fendOff();
            m_errands.revive();
            m_baggage.sortOut();
            m_baggage.eatAndDrink();
            m_errands.rest();
            m_errands.fendOff();
            makeLight(m_player);
        } while (m_errands.fetch({m_player, detourSteps}, isLoot));
        m_errands.drink({m_player, detourSteps});
    }

    bool act(const Leg& leg)
    {
        if (leg.command.verb <= Verb::Left && !isRiding(m_player.state())) {
            const Direction way = turned(leg.from.facing, static_cast<int>(leg.command.verb));
            m_errands.cutThrough(way);
            m_player.face(leg.from.facing);
            m_lastBegan = m_player.state().tick;
            return !advance(m_player, way);
        }
        if (leg.taken && !m_player.state().fleet.at(leg.from.place.moved(leg.from.facing)))
            return take(leg, *leg.taken);
        const bool isDone = (!leg.held || m_baggage.hold(*leg.held)) && !m_player.order(leg.command);
        m_baggage.emptyHand();
        return isDone;
    }

    /// What a monster carried lies where it died.
    bool take(const Leg& leg, ItemId type)
    {
        const QList<ItemState> pile = itemsAt(m_player.state(), leg.source);
        const auto found = std::ranges::find(pile.rbegin(), pile.rend(), type, &ItemState::type);
        if (found == pile.rend() && !m_player.party().carries(type))
            fetch(type);
        for (auto item = pile.rbegin(); found != pile.rend() && item <= found; ++item) {
            m_player.order(leg.command);
            m_baggage.emptyHand();
        }
        return true;
    }

    void fetch(ItemId type)
    {
        const auto holdsIt = [type](Spot, const ItemState& item) { return item.isOrHolds(type); };
        if (!m_errands.fetch({m_player, Ways::anyLength}, holdsIt))
            m_errands.fetch({m_player, Ways::anyLength, Ways::Bold}, holdsIt);
    }

    Player& m_player;
    const Itinerary& m_itinerary;
    Plan m_plan;
    Baggage m_baggage;
    Errands m_errands;
    int m_next = 0;
    qint64 m_lastBegan = 0;
};

} // namespace

Record play(const World& world, const Itinerary& itinerary, const Plan& plan)
{
    GameState start = world.newGame();
    start.dice.seed = plan.diceSeed.value_or(start.dice.seed);
    Player player(world, start);
    QString trouble;
    try {
        player.order(Command::play(plan.difficulty));
        Traveller(player, itinerary, plan).travel();
    } catch (const Stop& stop) {
        trouble = stop.cause;
    }
    return {player.state(), player.script(), player.damageTaken(), trouble};
}

} // namespace dm::test::bot
