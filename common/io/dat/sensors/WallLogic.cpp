#include "common/io/dat/Stages.h"

namespace dm::dat {
namespace {

/// A message to each face of a gate's wall works one of its four bits.
struct GateInput {
    Direction face;
    Effect effect;

    QString name() const
    {
        return QStringList{"set", "clear", "toggle"}[static_cast<int>(effect)] + ' ' + nameOf(face);
    }

    int after(int state) const
    {
        const int bit = 1 << static_cast<int>(face);
        if (effect == Effect::Toggle)
            return state ^ bit;
        return effect == Effect::Set ? state | bit : state & ~bit;
    }
};

QList<GateInput> inputsOf(const Switchboard& board, Place wall)
{
    QList<GateInput> inputs;
    for (const Direction face : allDirections) {
        for (const Effect effect : messageEffects) {
            if (board.expects({wall, face}, effect))
                inputs.append({face, effect});
        }
    }
    return inputs;
}

QString nameOfBits(int state)
{
    return QString::number(state, 2).rightJustified(4, '0');
}

/// Many events as one.
Pins gathered(Worksite& site, Place place, const Pins& events)
{
    if (events.size() <= 2)
        return events;
    const QString relay = site.addDevice(place, "Relay");
    site.wire(events, {relay, "fire"});
    return {{relay, "fired"}};
}

/// An And would not do: the original's answers every message, and keeps a bit for each face and not for each sender.
Condition buildGate(Worksite& site, Switchboard& board, Place wall, const Sensor& sensor)
{
    const QList<GateInput> inputs = inputsOf(board, wall);
    QList<int> states{sensor.data & 15};
    QStringList rules;
    for (qsizetype next = 0; next < states.size(); ++next) {
        for (const GateInput input : inputs) {
            const int state = input.after(states[next]);
            rules.append(QString("%1: %2 -> %3").arg(nameOfBits(states[next]), input.name(), nameOfBits(state)));
            if (!states.contains(state))
                states.append(state);
        }
    }
    const QString gate = site.addDevice(wall, "State Machine", {{u"Rules", rules.join('\n')}});
    for (const GateInput input : inputs)
        board.listen({wall, input.face}, input.effect, {gate, input.name()});

    Condition condition;
    for (const int state : std::as_const(states))
        (state == ((sensor.data >> 4) & 15) ? condition.whenTrue : condition.whenFalse)
            .append({gate, nameOfBits(state)});
    condition = condition.invertedIf(sensor.isInverted);
    return {gathered(site, wall, condition.whenTrue),
            sensor.effect == Effect::Hold ? gathered(site, wall, condition.whenFalse) : Pins()};
}

/// The original's counts down to 0, and ours up to a goal.
Condition buildCounter(Worksite& site, Switchboard& board, Place wall, const Sensor& sensor)
{
    constexpr int highestCount = 511;
    const QList<GateInput> inputs = inputsOf(board, wall);
    const int start = std::ranges::count(inputs, Effect::Set, &GateInput::effect) > 0 ? highestCount - sensor.data : 0;
    const QString counter = site.addDevice(wall, "Counter", {{u"Start", start}, {u"Goal", start + sensor.data}});
    const Pin reached{counter, "on"};
    site.wire(reached, {counter, "disable"});
    for (const GateInput input : inputs)
        board.listen({wall, input.face}, input.effect,
                     {counter, input.effect == Effect::Set ? "decrement" : "increment"});
    if (sensor.effect != Effect::Hold)
        return {{reached}, {}, true};

    // Every message short of the last is answered too. That answer takes a second relay, so that the last can stop it.
    const QString heard = site.addDevice(wall, "Relay");
    const QString notYet = site.addDevice(wall, "Relay");
    for (const GateInput input : inputs)
        board.listen({wall, input.face}, input.effect, {heard, "fire"});
    site.wire(reached, {notYet, "disable"});
    site.wire(Pin{heard, "fired"}, {notYet, "fire"});
    return Condition{{reached}, {{notYet, "fired"}}}.invertedIf(sensor.isInverted);
}

} // namespace

void buildLogic(Worksite& site, Switchboard& board, Place wall, const Sensor& sensor, const Pins& local)
{
    const bool isGate = sensor.onWall() == WallSense::Gate;
    // Such a one never acts in the original either.
    if (inputsOf(board, wall).isEmpty() || (!isGate && sensor.data == 0))
        return;
    Condition condition = isGate ? buildGate(site, board, wall, sensor) : buildCounter(site, board, wall, sensor);
    condition.isSilent = true;
    condition.local = local;
    board.send(wall, sensor, condition);
}

Pin buildEnding(Worksite& site, Place wall)
{
    site.setTile(wall, "Exit");
    return {site.addDevice(wall, "Party Mover"), "fire"};
}

} // namespace dm::dat
