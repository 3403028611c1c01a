#include "game/prover/search/Rehearsal.h"

#include "game/prover/search/Gifts.h"
#include "game/prover/search/Porter.h"
#include "game/rules/Rules.h"
#include "game/rules/combat/Magic.h"
#include "game/rules/machinery/Machinery.h"
#include "game/rules/machinery/Sensors.h"
#include "game/rules/monsters/Groups.h"
#include "game/rules/movement/Items.h"
#include "game/rules/movement/Movement.h"
#include "game/rules/railway/Riding.h"
#include "game/rules/railway/Rolling.h"
#include "game/rules/railway/Trains.h"

namespace dm::prover {

Rehearsal::Rehearsal(Model& model)
    : m_model(model), m_ledger(model.ledger), m_state(model.ledger.working()), m_footprint(model)
{
}

void Rehearsal::begin(const Valuation& state, const Clauses& guard, Pose pose, bool isAlone)
{
    m_model.watch.check();
    m_values = &state;
    m_guard = &guard;
    m_take = {};
    m_airspace.clear();
    m_hasHitReceptor = false;
    m_footprint.clear();
    m_ledger.load(state);
    m_state.party = porterAt(m_model, state, pose);
    for (const int mechanism : m_ledger.restless()) {
        const bool isRead = guard.find(mechanism) != nullptr;
        if (isRead || (!isAlone && !m_model.circuits.isClockwork(m_model.circuits.of(mechanism))))
            m_ledger.wake(mechanism);
    }
    m_footprint.add({pose.place});
    m_footprint.addTrains(m_state.fleet);
}

bool Rehearsal::absorb(const Events& events, const Firings& firings)
{
    m_footprint.add(m_state, events, firings);
    m_footprint.add({m_state.party.pose.place});
    for (const Missile& missile : std::as_const(m_state.missiles)) {
        if (isThrown(missile.item) && !m_airspace.contains(missile.place))
            m_airspace.append(missile.place);
    }
    for (const Event& event : events) {
        if (event.kind == EventKind::Unlocked)
            m_ledger.noteUnlocked(event.mechanism.value_or(0));
        if (isJump(event.kind))
            m_take.passed.append(event.place);
    }
    const auto feelsTurns = [&](Place place) { return m_model.ties.feelsTurns(place); };
    m_take.crossesTurns = m_take.crossesTurns || std::ranges::any_of(events, feelsTurns, &Event::place);
    m_hasHitReceptor = m_hasHitReceptor || std::ranges::count(events, EventKind::ReceptorHit, &Event::kind) > 0;
    return std::ranges::any_of(events, [](const Event& event) { return event.kind == EventKind::TrainRolled; }) ||
           std::ranges::any_of(firings, [&](const Firing& firing) {
               return m_model.relevance.matters(m_model.world.links()[firing.wire].value_or(Link()).target);
           });
}

bool Rehearsal::pass(int ticks)
{
    bool hasHappened = false;
    while (ticks > 0) {
        // Whatever moves is followed tile by tile, and so is whatever may set it going.
        const bool isCalm = m_state.missiles.isEmpty() && !areTrainsAbout(m_state);
        int stride = isCalm ? ticks : 1;
        for (const Clock& clock : stride > 1 ? clocksIn(m_model, m_state) : QList<Clock>())
            stride = std::min(stride, clock.reading);
        absorb({}, {});
        Firings firings;
        const Events events = passTime(m_model.world, m_state, stride, &firings);
        hasHappened = absorb(events, firings) || hasHappened;
        m_take.ticks += stride;
        ticks -= stride;
    }
    return hasHappened;
}

void Rehearsal::wait(int ticks)
{
    m_take.script.append(Command::wait(ticks));
    pass(ticks);
}

bool Rehearsal::command(const Command& order)
{
    const QList<Clock> before = clocksIn(m_model, m_state);
    Firings firings;
    const Reply reply = dm::perform(m_model.world, m_state, order, &firings);
    absorb(reply.events, firings);
    if (reply.refusal)
        return false;
    m_take.script.append(order);
    compareClocks(before);
    return true;
}

bool Rehearsal::step(Direction way, int limit)
{
    const auto door = Terrain(m_model.world, m_state).find<Door>({m_state.party.pose.place.moved(way)});
    if (door && door.state.isOn && !Door::isOpen(door.state) && isIdleDoor(m_model, door.index, door.state)) {
        const int ticks = ticksUntilStill(m_model, m_state, door.index);
        if (m_take.ticks + ticks >= limit)
            return false;
        wait(ticks);
        m_take.waitsForDoor = true;
    }
    return command({stepToward(way, m_state.party.pose.facing)});
}

bool Rehearsal::drive(const Deed& deed)
{
    const auto ridden = [&] {
        const std::optional<WagonRef> wagon = m_state.fleet.at(m_state.party.pose.place);
        return wagon ? m_state.fleet.trainOf(*wagon) : Train();
    };
    if (ridden().isUnderWay() || !command({Verb::Forward}))
        return false;
    wait(1);
    if (deed.kind == Deed::Bail)
        return command({Verb::Alight});
    return ridden().drive != Drive::Party || command({Verb::Back});
}

/// Spares that nothing senses stay where they are, since they never run out.
bool Rehearsal::forage(const Deed& deed)
{
    const Site site = deed.target.value_or(Site());
    if (!deed.picksUp() || (deed.verb == Verb::Use && !site.side) || !m_model.goods.isInert(site) ||
        (!site.side && m_state.fleet.at(site.place)))
        return false;
    const QList<ItemState> pile = m_state.piles.value(spotOf(site, deed.corner));
    if (pile.isEmpty() || m_model.goods.isPrize(pile.last()))
        return false;
    for (const ItemState& item : pile)
        m_model.goods.addTo(m_take.gains, item);
    m_take.script.append({deed.verb, deed.corner});
    m_state.party.busyTicks = handTicks;
    return true;
}

bool Rehearsal::lure(Place place)
{
    Firings firings;
    Scene scene{.world = m_model.world, .state = m_state, .firings = &firings};
    if (const std::optional<int> group = m_state.monsters.indexAt(place))
        m_state.monsters.remove(*group);
    else
        m_state.monsters.add(makeGroup(scene.catalogs(), m_model.decoy, 1, {place}, Stance::Guard));
    sense(scene, {place});
    settle(scene);
    absorb(scene.events, firings);
    return true;
}

/// Whether it is one of the things that are tried with the trains as they are.
bool Rehearsal::suitsTrains(const Deed& deed) const
{
    if (deed.seat != Deed::Anywhere && isRiding(m_state) != (deed.seat == Deed::Aboard))
        return false;
    const Fleet& fleet = m_state.fleet;
    const std::optional<WagonRef> ridden = fleet.at(m_state.party.pose.place);
    const std::optional<WagonRef> met = deed.target && !deed.target->side ? fleet.at(deed.target->place) : std::nullopt;
    const bool isAtControls = deed.seat == Deed::Aboard && deed.verb != Verb::Alight;
    // To look out over the side is to drive on, whichever way that is, and to look along the line does as well.
    if (ridden && isAtControls && !m_model.ties.mindsHeadings() && deed.way != fleet[*ridden].track.from &&
        deed.way != fleet[*ridden].track.to)
        return false;
    // Back only brakes here: a hop does the driving.
    if (ridden && deed.verb == Verb::Back && !fleet.trainOf(*ridden).isUnderWay())
        return false;
    // With nothing to take, it would climb in.
    if (met && deed.verb == Verb::Use && deed.picksUp() && fleet[*met].cargo.isEmpty())
        return false;
    return (!isAtControls && !met) || std::ranges::none_of(clocksIn(m_model, m_state), &Clock::isCoasting);
}

bool Rehearsal::carryOut(const Deed& deed, int limit)
{
    if (!suitsTrains(deed) || (deed.goods && deed.verb != Verb::Throw && !hasRoomFor(m_model, m_state, deed)))
        return false;
    switch (deed.kind) {
    case Deed::Stay:
        return false;
    case Deed::Step:
        return step(deed.way.value_or(Direction::North), limit);
    case Deed::Hop:
    case Deed::Bail:
        return drive(deed);
    case Deed::Lure:
        return lure(deed.target.value_or(Site()).place);
    case Deed::Perform:
        break;
    }
    if (deed.spell) {
        const QList<Clock> before = clocksIn(m_model, m_state);
        Scene scene{m_model.world, m_state};
        work(scene, 0, {*deed.spell}, Skill::Sorcery);
        compareClocks(before);
        m_take.script.append({Verb::Cast});
        awaitLanding([](const Missile& missile) { return missile.spell.has_value(); });
        return true;
    }
    return deed.verb == Verb::Throw ? hurl(deed) : forage(deed) || command({deed.verb, deed.corner});
}

void Rehearsal::awaitLanding(bool (*isMeant)(const Missile&))
{
    const int before = m_take.ticks;
    while (m_state.outcome == Outcome::Playing && std::ranges::any_of(m_state.missiles, isMeant))
        pass(1);
    if (m_take.ticks > before)
        m_take.script.append(Command::wait(m_take.ticks - before));
}

bool Rehearsal::hurl(const Deed& deed)
{
    const QList<Clock> before = clocksIn(m_model, m_state);
    if (!command({deed.verb, deed.corner}))
        return false;
    for (const Clock& old : before) {
        const auto feedsIt = [&](int aim) { return m_model.circuits.feeds(aim, old.mechanism); };
        m_take.restarts = m_take.restarts || (old.kind != Clock::Missile && old.kind != Clock::Gap &&
                                              std::ranges::any_of(deed.aims, feedsIt));
    }
    // With nothing to race, the party may as well see it land.
    if (deed.aims.isEmpty() && std::ranges::count(before, Clock::Gap, &Clock::kind) == before.size()) {
        pass(m_state.party.busyTicks);
        awaitLanding([](const Missile& missile) { return isThrown(missile.item); });
    }
    return true;
}

void Rehearsal::compareClocks(const QList<Clock>& before)
{
    const QList<Clock> after = clocksIn(m_model, m_state);
    for (const Clock& old : before) {
        const bool isPaused = old.kind == Clock::Timer && !m_state.machinery.states[old.mechanism].isEnabled;
        m_take.overlaps = m_take.overlaps || isPaused;
    }
    for (const Clock& clock : after) {
        // A train that the party pushes or drives stops within a tile.
        if (before.contains(clock) || clock.isCoasting())
            continue;
        m_take.startsClock = true;
        for (const Clock& old : after) {
            m_take.overlaps = m_take.overlaps || (before.contains(old) && mindsTheTick(m_model, clock, old));
            m_take.restarts = m_take.restarts || (before.contains(old) && repeats(m_model, clock, old));
        }
    }
}

Take Rehearsal::perform(const Deed& deed, int delay, int limit)
{
    pass(delay);
    m_footprint.add(m_state, deed);
    equipPorter(m_model, *m_values, deed, m_footprint);

    if (!carryOut(deed, limit))
        return finish();
    absorb({}, {});
    for (const int variable : m_footprint.variables()) {
        if (m_ledger.isMechanism(variable))
            m_take.circuits.insert(m_model.circuits.of(variable));
    }
    addGains(m_model.goods, m_state.party, m_take.gains);
    m_take.recruits = hasRecruited(m_state.party);
    pass(m_state.party.busyTicks);
    while (deed.kind == Deed::Hop && !m_model.circuits.reachesTrains() &&
           rideOf(m_state).value_or(Ride()).offset != 0 && m_take.ticks < delay + Track::length + 1)
        wait(1);
    m_take.end = Take::Racing;
    return finish();
}

Take Rehearsal::awaitEvent()
{
    const auto whereabouts = [&] {
        QList<Place> places;
        for (const Missile& missile : std::as_const(m_state.missiles))
            places.append(missile.place);
        return places;
    };
    const QList<Place> before = whereabouts();
    for (QList<Clock> clocks = clocksIn(m_model, m_state); !clocks.isEmpty();) {
        const Clock soonest = *std::ranges::min_element(std::as_const(clocks), {}, &Clock::reading);
        const bool hasHappened = pass(soonest.reading);
        const QList<Clock> left = clocksIn(m_model, m_state);
        if (hasHappened || (soonest.kind != Clock::Missile && soonest.kind != Clock::Train) ||
            left.size() != clocks.size() || whereabouts() != before || m_state.outcome != Outcome::Playing ||
            m_take.ticks > Track::length)
            break;
        clocks = left;
    }
    m_take.end = Take::Racing;
    return finish();
}

void Rehearsal::findDoubts()
{
    for (const Clock& clock : std::as_const(m_take.clocks)) {
        const Mechanism& engine = m_model.layout[clock.mechanism];
        if (clock.kind == Clock::Train && engine.as<RollingStock>()->choosesBranches)
            m_take.doubt = {Doubt::SteeringTrain, engine.site.place};
    }
    for (int index = m_state.monsters.size() - 1; index >= 0; --index) {
        const Place place = std::as_const(m_state.monsters)[index].pose.place;
        if (!m_model.relevance.haunts().contains(place) && !m_model.lures.contains(place)) {
            m_take.doubt = {Doubt::ShovedMonster, place};
            m_state.monsters.remove(index);
        }
    }
    m_state.monsters.sweep();
}

Take Rehearsal::finish()
{
    m_take.eventTicks = m_take.ticks;
    if (m_take.end != Take::Refused) {
        m_take.clocks = clocksIn(m_model, m_state);
        while (m_take.clocks.isEmpty() && m_state.outcome == Outcome::Playing &&
               ticksUntilDoorsStop(m_model, m_state) > 0) {
            pass(ticksUntilDoorsStop(m_model, m_state));
            m_take.clocks = clocksIn(m_model, m_state);
        }
        m_take.doorTicks = ticksUntilDoorsOpen(m_model, m_state);
        findDoubts();
        const bool hasComeDown = !m_airspace.isEmpty() && !m_hasHitReceptor &&
                                 std::ranges::none_of(m_state.missiles, isThrown, &Missile::item);
        if (m_model.isWin(m_state))
            m_take.end = Take::Won;
        else if (hasComeDown && !hasLandedWell(m_model, m_state, m_airspace.last()))
            m_take.end = Take::Refused;
        else if (m_take.clocks.isEmpty())
            m_take.end = Take::AtRest;
    }
    m_take.pose = m_state.party.pose;
    for (const Pulse& pulse : std::as_const(m_state.machinery.pulses))
        m_footprint.addMechanism(m_model.world.links()[pulse.wire].value_or(Link()).source);
    for (const int mechanism : m_ledger.restless()) {
        const int circuit = m_model.circuits.of(mechanism);
        if (m_guard->find(mechanism))
            m_footprint.addVariable(mechanism);
        else if (m_footprint.has(mechanism) && m_model.circuits.isClockwork(circuit))
            m_take.sleeper = circuit;
    }
    for (const int variable : m_footprint.variables()) {
        const int value = m_ledger.isCount(variable) ? (*m_values)[variable] : m_ledger.readBack(variable);
        if (value != (*m_values)[variable] || !m_footprint.isOnlyPassed(variable))
            m_take.values.emplace_back(variable, value);
    }
    return std::move(m_take);
}

} // namespace dm::prover
