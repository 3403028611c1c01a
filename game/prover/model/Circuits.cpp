#include "game/prover/model/Circuits.h"

#include <deque>

namespace dm::prover {
namespace {

/// Distances are measured no farther.
constexpr int farAway = 60;

} // namespace

Circuits::Circuits(const Layout& layout, const Relevance& relevance, const Ties& ties, Watch& watch)
    : m_layout(layout), m_relevance(relevance), m_ties(ties), m_watch(watch), m_account(watch)
{
    for (int index = 0; index < layout.mechanismCount(); ++index) {
        m_names.append(index);
        m_members.append(QList{index});
    }
    for (const std::optional<Link>& link : layout.world().links()) {
        if (link && relevance.matters(link->target))
            join(link->source, link->target);
    }
    for (int index = 0; index < layout.mechanismCount(); ++index) {
        for (const Site site : ties.sitesOf(index))
            joinAt(index, site.place);
        if (const auto* launcher = layout[index].as<Launcher>(); launcher && launcher->store)
            join(index, *launcher->store);
        if (layout[index].as<Alcove>() || layout[index].as<Receptor>())
            joinAt(index, layout[index].site.place);
    }
    if (!layout.world().wagons().isEmpty())
        joinRailway();
    findJumps();
    for (int index = 0; index < layout.mechanismCount(); ++index) {
        if (const auto* timer = layout[index].as<Timer>(); timer && timer->repeats && relevance.matters(index))
            makeClockwork(of(index));
    }
}

void Circuits::findJumps()
{
    for (const Place from : m_layout.jumpTiles()) {
        for (const Place to : m_layout.jumpsFrom(from))
            m_jumpsInto.insert(to, from);
    }
    for (int index = 0; index < m_layout.mechanismCount(); ++index) {
        if (const auto* mover = m_layout[index].as<PartyMover>()) {
            m_movers.append(index);
            for (const Place from : stageOf(of(index)))
                m_jumpsInto.insert(mover->target, from);
        }
    }
}

void Circuits::joinRailway()
{
    const int first = m_layout.world().wagons().first();
    for (const int wagon : m_layout.world().wagons())
        join(first, wagon);
    for (const Place place : m_layout.rails())
        joinAt(first, place);
    m_reachesTrains = std::ranges::any_of(membersOf(of(first)), [&](int index) {
        const Mechanism& part = m_layout[index];
        const auto isNear = [&](Place rail) {
            return rail.level == part.site.place.level && tilesBetween(rail.tile, part.site.place.tile) <= 2;
        };
        const bool isWorked = part.site.side || (part.as<Door>() && part.as<Door>()->hasButton) ||
                              (part.as<Sensor>() && part.as<Sensor>()->senses.has(Mover::Party));
        return isWorked && std::ranges::any_of(m_layout.rails(), isNear);
    });
}

int Circuits::of(int mechanism) const
{
    return m_names[mechanism];
}

void Circuits::join(int a, int b)
{
    int kept = of(a);
    int lost = of(b);
    if (kept == lost)
        return;
    if (m_members[kept].size() < m_members[lost].size())
        std::swap(kept, lost);
    for (const int member : std::as_const(m_members[lost]))
        m_names[member] = kept;
    m_members[kept] += std::exchange(m_members[lost], {});
}

void Circuits::joinAt(int mechanism, Place place)
{
    m_watch.check();
    if (!m_relevance.matters(mechanism))
        return;
    for (const Place landing : m_layout.landingsFrom(place)) {
        for (const int other : m_ties.at(landing))
            join(mechanism, other);
    }
}

QList<Place> Circuits::stageOf(int circuit) const
{
    Places stage;
    for (const int member : m_members[circuit]) {
        const Mechanism& mechanism = m_layout[member];
        if (mechanism.site.side)
            stage.insert(mechanism.site.place);
        for (const Site site : m_ties.sitesOf(member))
            stage.insert(site.place);
        if (const auto* sensor = mechanism.as<Sensor>()) {
            for (const Place place : m_layout.placesIn(sensor->region))
                stage.insert(place);
        }
        if (mechanism.as<RollingStock>())
            stage += m_layout.rails();
    }
    QList<Place> places = stage.values();
    for (const Sight& sight : m_relevance.throws() + m_relevance.casts()) {
        if (stage.contains(sight.target.place))
            places.append(sight.from.place);
    }
    return places;
}

bool Circuits::moveParty(const QSet<int>& circuits) const
{
    return std::ranges::any_of(m_movers, [&](int mover) { return circuits.contains(of(mover)); });
}

bool Circuits::mayMoveParty(int mechanism)
{
    return std::ranges::any_of(membersOf(of(mechanism)), [&](int member) {
        const Mechanism& part = m_layout[member];
        const bool isSetOff = member == mechanism || part.as<Sensor>() || part.as<Receptor>() || part.as<Alcove>() ||
                              part.as<NamedGroup>();
        return isSetOff && std::ranges::any_of(m_movers, [&](int mover) { return feeds(member, mover); });
    });
}

template <typename Test>
bool Circuits::hasLink(int circuit, Test test) const
{
    return std::ranges::any_of(m_members[circuit], [&](int member) {
        return std::ranges::any_of(m_layout[member].wires, [&](int wire) {
            const std::optional<Link>& link = m_layout.world().links()[wire];
            return link && m_relevance.matters(link->target) && test(*link, m_layout[link->target]);
        });
    });
}

bool Circuits::counts(int circuit)
{
    const auto isTally = [](const Link& link, const Mechanism& target) {
        return link.action == Action::Toggle || target.as<Counter>() || target.as<Sequence>() ||
               target.as<StateMachine>() || target.as<Spawner>() || target.as<Store>();
    };
    return hasLink(circuit, [&](const Link& delayed, const Mechanism& first) {
        const auto isLaterTally = [&](const Link& link, const Mechanism& target) {
            return isTally(link, target) && feeds(delayed.target, link.source);
        };
        return delayed.delay > 0 && (isTally(delayed, first) || hasLink(circuit, isLaterTally));
    });
}

bool Circuits::takesTime(int circuit) const
{
    return hasLink(circuit, [&](const Link& link, const Mechanism& target) {
        return link.delay > 0 || target.as<Timer>() || target.as<Launcher>() || target.as<RollingStock>() ||
               m_layout[link.source].as<Door>();
    });
}

bool Circuits::isRepeatable(int circuit) const
{
    const auto isLasting = [&](int index) {
        const Mechanism& part = m_layout[index];
        return !part.isOnce &&
               (part.as<Button>() || part.as<Lever>() || part.as<Sensor>() || part.as<Timer>() || part.as<Relay>() ||
                part.as<Door>() || part.as<Pit>() || part.as<SecretWall>() || part.as<Teleporter>());
    };
    return std::ranges::all_of(m_members[circuit], isLasting) &&
           !hasLink(circuit,
                    [](const Link& link, const Mechanism& /*target*/) { return link.action == Action::Disable; });
}

bool Circuits::isIdempotent(int circuit) const
{
    return isRepeatable(circuit) && !takesTime(circuit) &&
           !hasLink(circuit,
                    [](const Link& link, const Mechanism& /*target*/) { return link.action == Action::Toggle; });
}

int Circuits::stepsTo(int circuit, Place from)
{
    return std::max(distancesTo(circuit).value(from, farAway) - 1, 0);
}

const QHash<Place, int>& Circuits::distancesTo(int circuit)
{
    if (!m_distances.contains(circuit)) {
        QHash<Place, int>& distances = m_distances[circuit];
        std::deque<std::pair<Place, int>> front;
        for (const Place place : stageOf(circuit))
            front.emplace_back(place, 0);
        while (!front.empty() && front.front().second <= farAway) {
            const auto [place, steps] = front.front();
            front.pop_front();
            if (distances.contains(place))
                continue;
            m_watch.check();
            m_account.charge(2 * (sizeof(Place) + sizeof(int)));
            distances.insert(place, steps);
            for (const Place before : m_jumpsInto.values(place))
                front.emplace_front(before, steps);
            for (const Direction way : allDirections) {
                // A door's button and a monster are within reach of a tile from which the party may not step.
                if (const Place before = place.moved(way);
                    m_layout.mayBeFloor(before) &&
                    (steps == 0 || m_layout.mayCross(Mover::Party, before, opposite(way))))
                    front.emplace_back(before, steps + 1);
            }
        }
    }
    return m_distances[circuit];
}

bool Circuits::feeds(int source, int target)
{
    QSet<int>& fed = m_fed[source];
    for (QList<int> pending(fed.isEmpty() ? 1 : 0, source); !pending.isEmpty();) {
        const int index = pending.takeLast();
        if (fed.contains(index))
            continue;
        fed.insert(index);
        for (const int wire : m_layout[index].wires) {
            if (const std::optional<Link>& link = m_layout.world().links()[wire])
                pending.append(link->target);
        }
    }
    return fed.contains(target);
}

QSet<int> Circuits::levelsOf(int circuit) const
{
    QSet<int> levels;
    for (const int member : m_members[circuit]) {
        if (!m_layout.isFixed(member) && !m_ties.sitesOf(member).isEmpty())
            levels.insert(m_ties.sitesOf(member).first().place.level);
    }
    return levels;
}

void Circuits::makeClockwork(int circuit)
{
    for (const int other : m_clockwork.values()) {
        if (levelsOf(other).intersects(levelsOf(of(circuit)))) {
            m_clockwork.remove(other);
            join(circuit, other);
        }
    }
    m_clockwork.insert(of(circuit));
    m_distances.clear();
}

} // namespace dm::prover
