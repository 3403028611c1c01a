#include "game/rules/machinery/Machinery.h"

#include "game/rules/machinery/Doors.h"
#include "game/rules/machinery/Effects.h"
#include "game/rules/machinery/Fittings.h"
#include "game/rules/machinery/Logic.h"
#include "game/rules/machinery/Sensors.h"
#include "game/rules/monsters/Groups.h"
#include "game/rules/movement/Items.h"
#include "game/rules/movement/Movement.h"
#include "game/rules/railway/Switches.h"
#include "game/rules/railway/Trains.h"
#include "game/rules/railway/Wrecks.h"

// Each kind of mechanism offers those of three functions that it needs:
//   answer()   carries out a wire's action;
//   run()      takes one tick, while it is running;
//   refresh()  derives its state from what is on it or wired to it.

namespace dm {
namespace {

void refreshAny(const Machine& machine)
{
    const auto visitor = [&](const auto& workings) {
        if constexpr (requires { refresh(machine, workings); })
            refresh(machine, workings);
    };
    std::visit(visitor, machine.mechanism.workings);
}

void deliver(Scene& scene, const Link& link)
{
    const Machine machine(scene, link.target);
    if (link.action == Action::Enable || link.action == Action::Disable) {
        const bool wasEnabled = std::exchange(machine.state.isEnabled, link.action == Action::Enable);
        refreshAny(machine);
        if (machine.mechanism.as<Teleporter>() && !wasEnabled && Teleporter::isActive(machine.state))
            dislodge(scene, machine.place());
        return;
    }
    // A disabled gate still listens, so that it is right when it is enabled again.
    if (!machine.state.isLive() && !machine.mechanism.as<Gate>())
        return;
    const Signal signal{link.action, link.source};
    const auto visitor = [&](const auto& workings) {
        if constexpr (requires { answer(machine, workings, signal); })
            answer(machine, workings, signal);
    };
    std::visit(visitor, machine.mechanism.workings);
}

/// Every gate, each after the gates that are wired to it. Those in a loop, or fed by one, come last.
QList<int> gatesFromSourceToSink(const World& world)
{
    const auto isGate = [&](int index) { return world.mechanisms()[index].as<Gate>() != nullptr; };
    QHash<int, QList<int>> fed;
    QHash<int, int> waitsFor;
    for (const std::optional<Link>& link : world.links()) {
        if (link && isGate(link->source) && isGate(link->target)) {
            fed[link->source].append(link->target);
            ++waitsFor[link->target];
        }
    }
    QList<int> order;
    const auto addGates = [&](bool thatWait) {
        for (int index = 0; index < world.mechanisms().size(); ++index) {
            if (isGate(index) && (waitsFor.value(index) > 0) == thatWait)
                order.append(index);
        }
    };
    addGates(false);
    for (qsizetype next = 0; next < order.size(); ++next) {
        for (const int target : fed.value(order[next])) {
            if (--waitsFor[target] == 0)
                order.append(target);
        }
    }
    addGates(true);
    return order;
}

} // namespace

void startMachinery(Scene& scene)
{
    loadCarts(scene);
    for (const Mechanism& mechanism : scene.world.mechanisms()) {
        if (mechanism.as<Pit>() || mechanism.as<Teleporter>()) {
            dislodgeWagon(scene, mechanism.site.place, Momentum::Standing);
            dislodgeItems(scene, mechanism.site.place);
        }
    }
    for (int group = 0; group < scene.state.monsters.size(); ++group)
        placeGroup(scene, group, scene.state.monsters[group].pose);
    placeParty(scene, scene.state.party.pose);
    wakeMachinery(scene);
}

void wakeMachinery(Scene& scene, const std::set<int>& underWay)
{
    const QList<Mechanism>& mechanisms = scene.world.mechanisms();
    for (int index = 0; index < mechanisms.size(); ++index) {
        const Machine machine(scene, index);
        if (mechanisms[index].as<Gate>())
            continue;
        if ((mechanisms[index].as<Lever>() || mechanisms[index].as<Points>()) && machine.state.isOn &&
            !underWay.contains(index))
            machine.send(Cue::On);
        refreshAny(machine);
        showToGates(machine);
    }
    settle(scene);
    // Gates come last, so that a Not whose source starts on is never on.
    for (const int gate : gatesFromSourceToSink(scene.world)) {
        refreshAny({scene, gate});
        showToGates({scene, gate});
        settle(scene);
    }
}

void settle(Scene& scene)
{
    while (!scene.dueWires.isEmpty()) {
        const int wire = scene.dueWires.takeFirst();
        const std::optional<Link>& link = scene.world.links()[wire];
        if (!link || scene.state.outcome != Outcome::Playing)
            continue;
        if (scene.firings)
            scene.firings->append({scene.state.tick, wire});
        deliver(scene, *link);
    }
    scene.wireUses.clear();
    scene.state.monsters.sweep();
    scene.state.fleet.sweep();
}

void runMechanisms(Scene& scene)
{
    const std::set<int>& running = scene.state.machinery.running;
    for (const int index : std::vector(running.begin(), running.end())) {
        const Machine machine(scene, index);
        const auto visitor = [&](const auto& workings) {
            if constexpr (requires { run(machine, workings); })
                run(machine, workings);
        };
        std::visit(visitor, machine.mechanism.workings);
    }
}

int quietTicks(const Scene& scene, int most)
{
    const Machinery& machinery = scene.state.machinery;
    int quiet = machinery.pulses.isEmpty() ? most : std::min(most, machinery.pulses.first().ticksLeft - 1);
    for (const int index : machinery.running) {
        const auto timer = scene.terrain.find<Timer>(index);
        if (!timer || quiet <= 0)
            return 0;
        if (timer.state.isEnabled)
            quiet = std::min(quiet, timer.state.value - 1);
    }
    return std::max(quiet, 0);
}

void coast(Scene& scene, int ticks)
{
    movePulses(scene, ticks);
    for (const int timer : scene.state.machinery.running) {
        if (MechanismState& state = scene.state.machinery.states[timer]; state.isEnabled)
            state.value -= ticks;
    }
}

void movePulses(Scene& scene, int ticks)
{
    QList<Pulse>& pulses = scene.state.machinery.pulses;
    for (Pulse& pulse : pulses)
        pulse.ticksLeft -= ticks;
    while (!pulses.isEmpty() && pulses.first().ticksLeft <= 0)
        scene.dueWires.append(pulses.takeFirst().wire);
}

} // namespace dm
