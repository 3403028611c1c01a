#include "tests/prover/Oracle.h"

#include "game/rules/Rules.h"

#include <deque>

namespace dm::test {
namespace {

/// In the `power` of an item that the party has thrown, until it has landed well.
constexpr int thrown = 1;

class Oracle {
public:
    Oracle(const World& world, GameState start) : m_world(world)
    {
        runScript(world, start, {Command::play(Difficulty::Peaceful)});
        m_champion = start.party.champions.first();
        m_champion.gear.clear();
        visit(start, -1);
    }

    std::optional<prover::Finding> search(int most)
    {
        for (int number = 0; !m_pending.empty(); ++number, m_pending.pop_front()) {
            if (m_numbers.size() > most)
                return std::nullopt;
            if (m_pending.front().outcome == Outcome::Playing)
                tryEverything(m_pending.front(), number);
        }
        if (m_wins.isEmpty())
            return prover::Finding::Unwinnable;
        QSet<int> hopeful;
        while (!m_wins.isEmpty()) {
            if (const int number = m_wins.takeLast(); !hopeful.contains(number))
                m_wins += m_sources[*hopeful.insert(number)];
        }
        // A throw counts once it is known where it lands.
        return (hopeful + m_inFlight).size() == m_numbers.size() ? prover::Finding::Safe : prover::Finding::Losable;
    }

private:
    void tryEverything(const GameState& state, int number)
    {
        const Direction facing = state.party.pose.facing;
        for (const Verb verb : {Verb::Forward, Verb::Right, Verb::Back, Verb::Left, Verb::TurnLeft, Verb::TurnRight,
                                Verb::Use, Verb::Attack})
            attempt(state, number, {verb});
        for (const Verb verb : {Verb::Board, Verb::Alight, Verb::Couple, Verb::Uncouple}) {
            if (!state.fleet.trains.isEmpty())
                attempt(state, number, {verb});
        }
        attempt(state, number, Command::wait(1));
        for (const Corner corner : {aheadLeft(facing), aheadRight(facing)})
            attempt(state, number, Command::take(corner));
        for (const GearSlot slot : state.party.champions.first().gear.keys()) {
            GameState holding = state;
            ItemState& item = holding.party.hand.emplace(holding.party.champions.first().gear.take(slot));
            if (!state.fleet.at(state.party.pose.place.moved(facing)))
                attempt(holding, number, {Verb::Use});
            if (isPlate(state.party.pose.place) && !state.fleet.at(state.party.pose.place))
                attempt(holding, number, Command::drop(aheadLeft(facing)));
            item.power = thrown;
            if (state.missiles.isEmpty())
                attempt(holding, number, Command::throwFrom(aheadLeft(facing)));
        }
    }

    bool isPlate(Place place) const { return m_world.dungeon().tileType(place).mechanism == MechanismKind::Plate; }

    void attempt(GameState state, int number, const Command& command)
    {
        Reply reply = perform(m_world, state, command);
        if (reply.refusal)
            return;
        reply.events += passTime(m_world, state, state.party.busyTicks);
        const bool hasHit = std::ranges::count(reply.events, EventKind::ReceptorHit, &Event::kind) > 0;
        for (const auto& [spot, pile] : state.piles.asKeyValueRange()) {
            for (ItemState& item : pile) {
                if (std::exchange(item.power, 0) == thrown && !hasHit && !isPlate(spot.place))
                    return;
            }
        }
        const QList<Pulse>& pulses = state.machinery.pulses;
        if (std::ranges::none_of(pulses,
                                 [&](Pulse pulse) { return std::ranges::count(pulses, pulse.wire, &Pulse::wire) > 1; }))
            visit(std::move(state), number);
    }

    /// The party has room for everything, and its champion never tires.
    void refresh(GameState& state) const
    {
        Party& party = state.party;
        QList<ItemState> items = party.champions.first().gear.values();
        if (party.hand)
            items.append(*party.hand);
        party.hand.reset();
        std::ranges::sort(items, {}, &ItemState::type);
        party.champions = {m_champion};
        auto slot = static_cast<int>(GearSlot::Pack1);
        for (const ItemState& item : std::as_const(items))
            party.champions.first().gear.insert(static_cast<GearSlot>(slot++), item);
        state.tick = 0;
    }

    static QList<int> keyOf(const GameState& state)
    {
        QList<int> key;
        const auto add = [&](auto... values) { (key.append(static_cast<int>(values)), ...); };
        const auto addPlace = [&](Place place) { add(place.level, place.tile.x, place.tile.y); };
        const auto addItems = [&](const auto& items) {
            add(items.size());
            for (const ItemState& item : items)
                add(item.type.index);
        };
        addPlace(state.party.pose.place);
        add(state.party.pose.facing, state.outcome, state.machinery.pulses.size(), state.piles.size(),
            state.monsters.size());
        addItems(state.party.champions.first().gear);
        for (const MechanismState& each : state.machinery.states)
            add(each.isEnabled, each.isSpent, each.isOn, each.value);
        for (const Pulse& pulse : state.machinery.pulses)
            add(pulse.wire, pulse.ticksLeft);
        for (auto pile = state.piles.cbegin(); pile != state.piles.cend(); ++pile) {
            addPlace(pile.key().place);
            add(pile.key().corner, pile.key().side.has_value(), pile.key().side.value_or(Direction::North));
            addItems(*pile);
        }
        for (const Group& group : state.monsters.groups())
            addPlace(group.pose.place);
        for (const LiveInput& input : state.machinery.liveInputs)
            add(-1, input.gate, input.source);
        for (const Missile& missile : state.missiles) {
            add(-2, missile.item.type.index, missile.corner, missile.direction, missile.movesLeft, missile.age,
                missile.spares);
            addPlace(missile.place);
        }
        for (const Train& train : state.fleet.trains) {
            add(-3, train.position, train.drive, train.isWaiting, train.mustReverse);
            for (const Wagon& wagon : train.wagons) {
                add(wagon.origin, wagon.track.from, wagon.track.to);
                addPlace(wagon.track.place);
                addItems(wagon.cargo);
            }
        }
        return key;
    }

    void visit(GameState state, int source)
    {
        refresh(state);
        const int fresh = static_cast<int>(m_numbers.size());
        int& number = m_numbers[keyOf(state)];
        if (m_numbers.size() > fresh) {
            number = fresh;
            m_sources.emplace_back();
            if (state.outcome == Outcome::Won)
                m_wins.append(number);
            if (!state.missiles.isEmpty())
                m_inFlight.insert(number);
            m_pending.push_back(std::move(state));
        }
        if (source >= 0)
            m_sources[number].append(source);
    }

    const World& m_world;
    Champion m_champion;
    QHash<QList<int>, int> m_numbers;
    QList<QList<int>> m_sources;
    std::deque<GameState> m_pending;
    QList<int> m_wins;
    QSet<int> m_inFlight;
};

} // namespace

std::optional<prover::Finding> searchExhaustively(const World& world, GameState start, int most)
{
    return Oracle(world, std::move(start)).search(most);
}

} // namespace dm::test
