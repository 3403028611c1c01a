#include "game/prover/search/Footprint.h"

#include "game/rules/movement/Movement.h"
#include "game/rules/railway/Riding.h"
#include "game/rules/railway/Trains.h"

namespace dm::prover {

void Footprint::clear()
{
    m_variables.clear();
    ++m_mark;
}

void Footprint::addVariable(int variable)
{
    if (has(variable))
        return;
    m_marks.set(variable, m_mark);
    m_variables.push_back(variable);
}

void Footprint::addMechanism(int mechanism)
{
    if (!m_model.relevance.matters(mechanism) || m_followed[mechanism] == m_mark)
        return;
    m_followed.set(mechanism, m_mark);
    addVariable(mechanism);
    for (const Site site : m_model.ties.sitesOf(mechanism))
        add(site);
    if (const int circuit = m_model.circuits.of(mechanism); m_model.circuits.isClockwork(circuit)) {
        for (const int member : m_model.circuits.membersOf(circuit))
            addVariable(member);
    }
    const Mechanism& part = m_model.layout[mechanism];
    if (const auto* sensor = part.as<Sensor>(); sensor && sensor->carrying.type)
        addVariable(m_model.ledger.countOf(m_model.goods.kindOf(*sensor->carrying.type)));
    if (const auto* launcher = part.as<Launcher>(); launcher && launcher->store)
        addMechanism(*launcher->store);
    if (part.as<RollingStock>()) {
        const Fleet& fleet = m_model.ledger.working().fleet;
        if (const std::optional<WagonRef> wagon = fleet.wagonOf(mechanism))
            add({fleet[*wagon].track.place});
    }
}

void Footprint::add(Site site)
{
    Ledger& ledger = m_model.ledger;
    const int pile = ledger.pileAt(site);
    if (has(pile))
        return;
    addVariable(pile);
    const Place place = site.place;
    if (!m_model.goods.isWatched(site))
        m_passed.set(pile, m_mark);
    if (site.side) {
        for (const int mechanism : m_model.layout.mechanismsOf(site))
            addMechanism(mechanism);
        add({place});
        return;
    }
    if (m_model.relevance.haunts().contains(place) || m_model.lures.contains(place))
        addVariable(ledger.groupAt(place));
    if (m_model.layout.hasRails(place)) {
        addVariable(ledger.wagonAt(place));
        // An engine may be waiting for this tile.
        for (const Direction way : allDirections) {
            if (m_model.ties.hasSteam() && m_model.layout.hasRails(place.moved(way)))
                addVariable(ledger.wagonAt(place.moved(way)));
        }
    }
    for (const int mechanism : m_model.ties.at(place))
        addMechanism(mechanism);
    for (const Place target : m_model.layout.jumpsFrom(place))
        add({target});
}

void Footprint::add(const GameState& state, const Events& events, const Firings& firings)
{
    const QList<std::optional<Link>>& links = m_model.world.links();
    for (const Event& event : events) {
        // A door that comes to its end was noted when it set out.
        constexpr std::array idle{EventKind::MessageShown, EventKind::SoundPlayed, EventKind::SecretFound,
                                  EventKind::DoorOpened, EventKind::DoorClosed};
        if (std::ranges::count(idle, event.kind) > 0)
            continue;
        add({event.place});
        if (event.mechanism)
            addMechanism(*event.mechanism);
        if (isJump(event.kind))
            addLanding(state);
    }
    for (const Firing& firing : firings) {
        const Link link = links[firing.wire].value_or(Link());
        addMechanism(link.source);
        addMechanism(link.target);
    }

    for (const Missile& missile : state.missiles) {
        addVariable(m_model.ledger.flight());
        add({missile.place});
        if (const Site face{missile.place, missile.direction}; m_model.relevance.takers().contains(face))
            add(face);
        if (m_model.layout.mayCross(Mover::Missile, missile.place, missile.direction))
            add({missile.place.moved(missile.direction)});
    }
    addTrains(state.fleet);
}

void Footprint::addLanding(const GameState& state)
{
    const Place here = state.party.pose.place;
    for (const Direction way : allDirections) {
        for (const Place place : {here, here.moved(way)}) {
            if (state.fleet.at(place) && !cartAt(m_model.world, state, place))
                addAround(place);
        }
    }
}

void Footprint::addAround(Place place)
{
    for (const Direction way : allDirections) {
        if (m_model.layout.mayBeFloor(place.moved(way)))
            add({place.moved(way)});
    }
}

void Footprint::add(const GameState& state, const Deed& deed)
{
    const auto [place, facing] = state.party.pose;
    if (deed.target)
        add(*deed.target);
    if (deed.target && deed.picksUp())
        m_passed.set(m_model.ledger.pileAt(*deed.target), 0);
    // A door, a wagon or a switch ahead comes before the wall.
    if (deed.verb == Verb::Use && m_model.layout.mayBeFloor(place.moved(facing)))
        add({place.moved(facing)});
    const std::optional<WagonRef> ridden = state.fleet.at(place);
    const std::optional<WagonRef> met = deed.target ? state.fleet.at(deed.target->place) : std::nullopt;
    const bool worksCoupling = deed.verb == Verb::Couple || deed.verb == Verb::Uncouple;
    if (ridden && (deed.verb == Verb::Alight || deed.kind == Deed::Bail || worksCoupling))
        addAround(place);
    if (met && worksCoupling)
        addAround(state.fleet[*met].track.place);
    if (const std::optional<WagonRef> moved = ridden ? ridden : met; moved && deed.kind != Deed::Perform) {
        const Track track = state.fleet[*moved].track;
        const Direction way = deed.way.value_or(facing);
        if (way != track.from && way != opposite(track.to))
            addAhead(state.fleet.trainOf(*moved).goal());
        if (way != track.to && way != track.entry())
            addAhead(state.fleet.trainOf(*moved).wake().reversed());
    }
    if (deed.verb == Verb::Left || deed.verb == Verb::Right)
        addOutlook(state);
    addTrains(state.fleet);
}

void Footprint::addOutlook(const GameState& state)
{
    for (const Track track : outlookOf(m_model.world, state).value_or(Outlook()).line) {
        for (const int mechanism : m_model.ties.at(track.place)) {
            const Mechanism& part = m_model.layout[mechanism];
            if (part.as<Points>() || part.as<SecretWall>() || part.as<Changer>())
                addMechanism(mechanism);
        }
    }
}

void Footprint::addAhead(Track track)
{
    const Place next = track.place.moved(track.to);
    if (!m_model.layout.hasRails(next))
        return;
    add({next});
    if (isOccupied(m_model.ledger.working(), next))
        addAround(next);
    // A train that stands there may be taken along.
    const Fleet& fleet = m_model.ledger.working().fleet;
    if (const std::optional<WagonRef> other = fleet.at(next); other && !fleet.trainOf(*other).holds(track.place)) {
        for (const Track end : {fleet.trainOf(*other).goal(), fleet.trainOf(*other).wake().reversed()}) {
            if (const Place beyond = end.place.moved(end.to);
                m_model.layout.hasRails(beyond) && !has(m_model.ledger.pileAt({beyond})))
                addAhead(end);
        }
    }
}

bool Footprint::touches(const Train& train)
{
    const auto isRead = [&](Track track) { return has(m_model.ledger.wagonAt(track.place)); };
    return std::ranges::any_of(train.wagons, isRead, &Wagon::track) || (train.spare && isRead(*train.spare));
}

void Footprint::addTrain(const Train& train)
{
    for (const Wagon& wagon : train.wagons) {
        addMechanism(wagon.origin);
        add({wagon.track.place});
    }
    if (train.drive == Drive::Idle && !train.isBetween())
        return;
    for (const Track end : {train.goal(), train.wake()})
        add({end.place});
    addAhead(train.goal());
    if (train.mustReverse || powerOf(m_model.world, train).turnsBack)
        addAhead(train.wake().reversed());
}

void Footprint::addTrains(const Fleet& fleet)
{
    for (size_t before = 0;
         !fleet.trains.isEmpty() && std::exchange(before, m_variables.size()) != m_variables.size();) {
        for (const Train& train : fleet.trains) {
            if (train.isUnderWay() || train.mustReverse || touches(train))
                addTrain(train);
        }
    }
}

} // namespace dm::prover
