#include "game/prover/search/Clocks.h"

#include "game/rules/machinery/Doors.h"
#include "game/rules/movement/Movement.h"
#include "game/rules/railway/Prospect.h"
#include "game/rules/railway/Trains.h"

namespace dm::prover {
namespace {

bool willMove(const Scene& scene, int index)
{
    const Train& train = std::as_const(scene.state.fleet.trains)[index];
    if (!train.isWaiting)
        return train.isUnderWay() || train.mustReverse;
    return !hindranceOf(scene, train, index) ||
           (powerOf(scene.world, train).turnsBack && !hindranceOf(scene, train.reversed(), index));
}

/// Whether anything that matters is told when a door comes to the end of its way.
bool isHeard(const Model& model, int door, bool isOpening)
{
    return std::ranges::any_of(model.layout[door].wires, [&](int wire) {
        const std::optional<Link>& link = model.world.links()[wire];
        return link && link->cue == (isOpening ? Cue::Opened : Cue::Closed) && model.relevance.matters(link->target);
    });
}

int ticksUntilDoors(const Model& model, const GameState& state, bool countsClosing)
{
    int ticks = 0;
    for (const int mechanism : state.machinery.running) {
        const MechanismState& leaf = state.machinery.states[mechanism];
        if (isIdleDoor(model, mechanism, leaf) && (leaf.isOn || countsClosing))
            ticks = std::max(ticks, ticksUntilStill(model, state, mechanism));
    }
    return ticks;
}

} // namespace

int ticksUntilStill(const Model& model, const GameState& state, int mechanism)
{
    const MechanismState& leaf = state.machinery.states[mechanism];
    const Place place = model.layout[mechanism].site.place;
    const int end = isOccupied(state, place) || state.fleet.holds(place) ? Door::headroom : 0;
    const int distance = leaf.isOn ? Door::fullyOpen - leaf.value : std::max(leaf.value - end, 0);
    // It kills a monster within a second of coming down on it.
    if (const Group* group = state.monsters.at(place); group && !leaf.isOn && !state.fleet.holds(place) &&
                                                       !model.world.dungeon().catalogs.monsters[group->type].isGhostly)
        return ticksPerSecond;
    const int travel = travelPerTick(*model.layout[mechanism].as<Door>()->type);
    return std::max((distance + travel - 1) / travel, leaf.isOn || end == 0 ? 1 : 0);
}

bool isIdleDoor(const Model& model, int mechanism, const MechanismState& state)
{
    const Mechanism& door = model.layout[mechanism];
    return door.as<Door>() && !isHeard(model, mechanism, state.isOn) &&
           (state.isOn ? !model.ties.hasSteam() || !model.layout.hasRails(door.site.place)
                       : !model.relevance.throwways().contains(door.site.place));
}

QList<Clock> clocksIn(const Model& model, GameState& state)
{
    QList<Clock> clocks;
    const Machinery& machinery = state.machinery;
    for (const Pulse& pulse : machinery.pulses) {
        if (const std::optional<Link>& link = model.world.links()[pulse.wire];
            link && model.relevance.matters(link->target))
            clocks.append({Clock::Pulse, link->source, pulse.ticksLeft, pulse.wire});
    }
    for (const int mechanism : machinery.running) {
        const MechanismState& now = machinery.states[mechanism];
        if (model.layout[mechanism].as<Timer>() && now.isEnabled)
            clocks.append({Clock::Timer, mechanism, now.value});
        if (model.layout[mechanism].as<Door>() && !isIdleDoor(model, mechanism, now)) {
            const bool isGap = !now.isOn && !isHeard(model, mechanism, false);
            if (const int ticks = ticksUntilStill(model, state, mechanism))
                clocks.append({isGap ? Clock::Gap : Clock::Door, mechanism, ticks, now.isOn});
        }
    }
    for (int index = 0; index < state.missiles.size(); ++index)
        clocks.append({Clock::Missile, 0, 1, index});
    for (int index = 0; index < state.fleet.trains.size(); ++index) {
        const Train& train = std::as_const(state.fleet.trains)[index];
        if (willMove({model.world, state}, index))
            clocks.append({Clock::Train, motorOf(model.world, train).origin, 1, static_cast<int>(train.drive)});
    }
    return clocks;
}

bool repeats(Model& model, const Clock& clock, const Clock& old)
{
    const auto isLoose = [](const Clock& each) { return each.kind == Clock::Gap || each.kind == Clock::Missile; };
    if (isLoose(clock) || isLoose(old))
        return clock.kind == old.kind;
    if (model.circuits.feeds(clock.mechanism, old.mechanism))
        return true;
    const auto effectOf = [&](const Clock& pulse) {
        const Link link = model.world.links()[pulse.detail].value_or(Link());
        return std::pair(link.target, link.action);
    };
    return !model.isThorough && clock.kind == Clock::Pulse && old.kind == Clock::Pulse &&
           effectOf(clock) == effectOf(old);
}

bool mindsTheTick(const Model& model, const Clock& clock, const Clock& old)
{
    if (clock.kind == Clock::Gap || old.kind == Clock::Gap)
        return false;
    if (clock.kind == Clock::Missile || clock.kind == Clock::Train)
        return model.relevance.isSmall();
    return model.isThorough || old.kind == Clock::Missile ||
           model.circuits.of(clock.mechanism) == model.circuits.of(old.mechanism);
}

int ticksUntilDoorsOpen(const Model& model, const GameState& state)
{
    return ticksUntilDoors(model, state, false);
}

int ticksUntilDoorsStop(const Model& model, const GameState& state)
{
    return ticksUntilDoors(model, state, true);
}

} // namespace dm::prover
