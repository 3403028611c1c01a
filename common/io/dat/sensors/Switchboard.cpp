#include "common/io/dat/sensors/Switchboard.h"

#include "common/io/dat/sensors/Senses.h"

namespace dm::dat {

Condition Condition::invertedIf(bool isInverted) const
{
    Condition condition = *this;
    if (isInverted)
        condition.whenTrue.swap(condition.whenFalse);
    return condition;
}

Switchboard::Switchboard(Worksite& site) : m_site(site)
{
    site.file.forEachSquare([&](Place place, const Square& square) {
        for (const Sensor& sensor : square.sensors) {
            if (!sends(sensor, square))
                continue;
            const bool holds = sensor.effect == Effect::Hold;
            m_expected.insert({addressOf(place, sensor), holds ? Effect::Set : sensor.effect});
            m_expected.insert({addressOf(place, sensor), holds ? Effect::Clear : sensor.effect});
        }
    });
}

Site Switchboard::addressOf(Place from, const Sensor& sensor) const
{
    const Place target{from.level, sensor.target};
    return {target, m_site.file.at(target).isWall() ? std::optional(sensor.targetFace) : std::nullopt};
}

bool Switchboard::expectsAny(Site address) const
{
    return std::ranges::any_of(messageEffects, [&](Effect effect) { return expects(address, effect); });
}

void Switchboard::listen(Site address, Effect effect, const Pin& action)
{
    m_listeners[{address, effect}].append(action);
}

void Switchboard::listen(Site address, const QString& id, const std::array<const char*, 3>& actions)
{
    for (const Effect effect : messageEffects)
        listen(address, effect, {id, actions[static_cast<size_t>(effect)]});
}

void Switchboard::listenForAny(Site address, const Pin& action)
{
    for (const Effect effect : messageEffects)
        listen(address, effect, action);
}

void Switchboard::listenToShow(Site address, const QString& id, bool startsShown)
{
    if (!expects(address, Effect::Toggle)) {
        listen(address, Effect::Set, {id, "enable"});
        listen(address, Effect::Clear, {id, "disable"});
        return;
    }
    QStringList rules{"hidden: toggle -> shown", "shown: toggle -> hidden", "*: set -> shown", "*: clear -> hidden"};
    if (startsShown)
        rules.swapItemsAt(0, 1);
    const QString latch = m_site.addDevice(address.place, "State Machine", {{u"Rules", rules.join('\n')}});
    listen(address, latch, {"set", "clear", "toggle"});
    m_site.wire(Pin{latch, "shown"}, {id, "enable"});
    m_site.wire(Pin{latch, "hidden"}, {id, "disable"});
}

void Switchboard::onlyOnce(Place place, Pins& some, Pins& others)
{
    for (Pins* events : {&some, &others}) {
        if (events->isEmpty())
            continue;
        const QString relay = m_site.addDevice(place, "Relay", {{u"isOnce", true}});
        m_site.wire(*events, {relay, "fire"});
        *events = {{relay, "fired"}};
    }
    if (!some.isEmpty() && !others.isEmpty()) {
        m_site.wire(some, {others.first().id, "disable"});
        m_site.wire(others, {some.first().id, "disable"});
    }
}

void Switchboard::send(Place from, const Sensor& sensor, const Condition& condition)
{
    constexpr int grantsExperience = 10;
    if (sensor.isLocal && sensor.extra == grantsExperience) {
        m_site.leaveOutSensor(tr("A sensor that grants experience."), from);
        return;
    }
    const bool clicks = sensor.isAudible && condition.isSilent;
    if (sensor.isLocal && !clicks && (!sensor.rotates() || condition.local.isEmpty()))
        return;

    const bool holds = sensor.effect == Effect::Hold;
    Pins rising = condition.whenTrue;
    Pins falling = holds ? condition.whenFalse : Pins();
    if (sensor.isOnce && !condition.isOnce)
        onlyOnce(from, rising, falling);
    if (clicks)
        m_site.wire(rising + falling, {m_site.addDevice(from, "Sound", {{u"Sound", QString("Plate Down")}}), "fire"});
    if (sensor.isLocal) {
        for (const Pin& action : sensor.rotates() ? condition.local : Pins())
            m_site.wire(rising + falling, action);
        return;
    }
    const int delay = sensor.delay * ticksPerOriginalTick;
    for (const Pin& event : std::as_const(rising))
        m_messages.append({from, event, addressOf(from, sensor), holds ? Effect::Set : sensor.effect, delay});
    for (const Pin& event : std::as_const(falling))
        m_messages.append({from, event, addressOf(from, sensor), Effect::Clear, delay});
}

Pin Switchboard::afterStart(Place place, const Pin& event)
{
    if (m_startTimer.isEmpty())
        m_startTimer = m_site.addDevice(m_site.file.start.place, "Timer", {{u"Ticks", 1}, {u"isRunning", true}});
    const QString relay = m_site.addDevice(place, "Relay", {{u"isEnabled", false}});
    m_site.wire(Pin{m_startTimer, "fired"}, {relay, "enable"});
    m_site.wire(event, {relay, "fire"});
    return {relay, "fired"};
}

bool Switchboard::layWires()
{
    for (const auto& [from, event, address, effect, delay] : std::as_const(m_messages)) {
        if (m_listeners[{address, effect}].isEmpty())
            m_site.report.add(Report::Kind::Fact,
                              tr("Some sensors send a message that changes nothing where it arrives."), from);
        for (const Pin& action : std::as_const(m_listeners[{address, effect}]))
            m_site.wire(event, action, delay);
        if (m_site.dungeon.wires.size() > mostWires)
            return false;
    }
    return true;
}

} // namespace dm::dat
