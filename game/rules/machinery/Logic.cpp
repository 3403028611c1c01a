#include "game/rules/machinery/Logic.h"

namespace dm {
namespace {

/// A mistake, with the steps just before it, may be the right start of another try. This is how long a start.
int stepsAfterMistake(const Sequence& sequence, int done, int mistake)
{
    const auto first = sequence.steps.begin();
    for (int kept = done; kept > 0; --kept) {
        if (sequence.steps[kept - 1] == mistake && std::equal(first, first + kept - 1, first + done - kept + 1))
            return kept;
    }
    return 0;
}

/// The events of a mechanism that rests in one of two states: the one that leads to where it is, and the other.
std::optional<std::pair<Cue, Cue>> restingCues(const Machine& machine)
{
    const auto either = [&](Cue on, Cue off) { return machine.state.isOn ? std::pair(on, off) : std::pair(off, on); };
    switch (machine.mechanism.kind()) {
        using enum MechanismKind;
    case Door:
    case Pit:
    case Teleporter:
    case SecretWall:
        return machine.isRunning() ? std::nullopt : std::optional(either(Cue::Opened, Cue::Closed));
    case Plate:
        return either(Cue::Pressed, Cue::Released);
    case Area:
        return either(Cue::Entered, Cue::Left);
    case Alcove:
        return either(Cue::Filled, Cue::Emptied);
    case Lever:
    case Switch:
    case And:
    case Or:
    case Not:
    case Counter:
        return either(Cue::On, Cue::Off);
    default:
        return std::nullopt;
    }
}

} // namespace

void showToGates(const Machine& source)
{
    const auto cues = restingCues(source);
    if (!cues || !source.state.isEnabled)
        return;
    std::set<int> turnedOn;
    std::set<int> turnedOffLater;
    for (const int wire : source.mechanism.wires) {
        const std::optional<Link>& link = source.scene.world.links()[wire];
        if (link && link->cue == cues->first && link->action == Action::On)
            turnedOn.insert(link->target);
        else if (link && link->cue == cues->second && link->action == Action::Off)
            turnedOffLater.insert(link->target);
    }
    for (const int target : turnedOn) {
        if (turnedOffLater.contains(target) && source.scene.world.mechanisms()[target].as<Gate>())
            source.scene.state.machinery.liveInputs.insert({target, source.index});
    }
}

void answer(const Machine& machine, const Gate& gate, Signal signal)
{
    std::set<LiveInput>& live = machine.scene.state.machinery.liveInputs;
    const LiveInput input{machine.index, signal.source};
    if (signal.turnsOn(live.contains(input)))
        live.insert(input);
    else
        live.erase(input);
    refresh(machine, gate);
}

void refresh(const Machine& machine, const Gate& gate)
{
    if (!machine.state.isLive())
        return;
    const std::set<LiveInput>& live = machine.scene.state.machinery.liveInputs;
    const auto count = std::distance(live.lower_bound({machine.index, 0}), live.lower_bound({machine.index + 1, 0}));
    machine.switchTo(count >= gate.fewest && count <= gate.most, Cue::On, Cue::Off);
}

void answer(const Machine& machine, const Counter& counter, Signal signal)
{
    int& count = machine.state.value;
    if (signal.action == Action::Reset)
        count = counter.start;
    else if (signal.action == Action::Increment && count < counter.limit)
        ++count;
    else if (signal.action == Action::Decrement && count > 0)
        --count;
    refresh(machine, counter);
}

void refresh(const Machine& machine, const Counter& counter)
{
    if (machine.state.isLive())
        machine.switchTo(machine.state.value >= counter.goal, Cue::On, Cue::Off);
}

void answer(const Machine& machine, const Timer& timer, Signal signal)
{
    machine.state.isOn = signal.turnsOn(machine.state.isOn);
    machine.state.value = machine.state.isOn ? timer.ticks : 0;
    machine.setRunning(machine.state.isOn);
}

void run(const Machine& machine, const Timer& timer)
{
    if (!machine.state.isEnabled || --machine.state.value > 0)
        return;
    answer(machine, timer, {timer.repeats ? Action::Start : Action::Stop});
    machine.send(Cue::Fired);
}

void answer(const Machine& machine, const Relay& /*relay*/, Signal /*signal*/)
{
    machine.spend();
    machine.send(Cue::Fired);
}

void answer(const Machine& machine, const Sequence& sequence, Signal signal)
{
    int& done = machine.state.value;
    machine.state.isOn = false;
    if (signal.action == Action::Reset) {
        done = 0;
    } else if (sequence.steps.value(done) != signal.source) {
        done = stepsAfterMistake(sequence, done, signal.source);
        machine.send(Cue::Failed);
    } else if (++done < sequence.steps.size()) {
        machine.send(Cue::Advanced);
    } else {
        done = 0;
        machine.state.isOn = true;
        machine.send(Cue::Solved);
    }
}

void answer(const Machine& machine, const StateMachine& states, Signal signal)
{
    const auto next = signal.action == Action::Reset ? 0 : states.table.next(machine.state.value, signal.action.input);
    if (!next)
        return;
    machine.state.value = *next;
    machine.send({Cue::State, *next});
}

} // namespace dm
