#include "game/rules/machinery/Machine.h"

namespace dm {

bool Signal::turnsOn(bool isOn) const
{
    if (action == Action::Toggle)
        return !isOn;
    return action == Action::Open || action == Action::On || action == Action::Start || action == Action::Fire;
}

Machine::Machine(Scene& around, int mechanismIndex)
    : scene(around), index(mechanismIndex), mechanism(around.world.mechanisms()[mechanismIndex]),
      state(around.state.machinery.states[mechanismIndex])
{
}

void Machine::send(Cue cue) const
{
    if (!state.isEnabled)
        return;
    QList<Pulse>& pulses = scene.state.machinery.pulses;
    for (const int wire : mechanism.wires) {
        const std::optional<Link>& link = scene.world.links()[wire];
        if (!link || link->cue != cue || ++scene.wireUses[wire] > limits::wireUses)
            continue;
        if (link->delay == 0) {
            scene.dueWires.append(wire);
        } else if (pulses.size() < limits::pulses) {
            const auto later = std::ranges::upper_bound(pulses, link->delay, {}, &Pulse::ticksLeft);
            pulses.insert(later - pulses.begin(), {link->delay, wire});
        }
    }
}

bool Machine::switchTo(bool isOn, Cue whenOn, Cue whenOff) const
{
    if (state.isOn == isOn)
        return false;
    state.isOn = isOn;
    send(isOn ? whenOn : whenOff);
    return true;
}

void Machine::report(EventKind kind, std::optional<ItemId> item) const
{
    scene.events.append({kind, place(), index, item});
}

void Machine::setRunning(bool runs) const
{
    if (runs)
        scene.state.machinery.running.insert(index);
    else
        scene.state.machinery.running.erase(index);
}

} // namespace dm
