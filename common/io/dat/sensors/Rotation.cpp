#include "common/io/dat/sensors/Rotation.h"

#include "common/io/dat/sensors/Senses.h"

#include <numeric>

namespace dm::dat {
namespace {

QString dropOf(int sensor)
{
    return QString("drop %1").arg(sensor + 1);
}

QString nameOfOrder(qsizetype order)
{
    return QString("order %1").arg(order + 1);
}

} // namespace

Rotation::Rotation(Worksite& site, Place wall, const QList<Sensor>& sensors, bool matters)
{
    constexpr qsizetype mostOrders = 64;
    if (sensors.size() < 2 || (!matters && std::ranges::none_of(sensors, mustBeLast)))
        return;
    const bool turns = std::ranges::any_of(sensors, [](const Sensor& sensor) {
        using enum WallSense;
        return (sensor.rotates() && sensor.type != 0) || isOneOf(sensor, {TurningLock, Dispenser, Holder});
    });
    m_orders.append(QList<int>(sensors.size()));
    std::iota(m_orders[0].begin(), m_orders[0].end(), 0);
    QStringList rules;
    const auto addRule = [&](qsizetype from, const QString& input, const QList<int>& to) {
        if (!m_orders.contains(to))
            m_orders.append(to);
        m_inputs.append(input);
        rules.append(QString("%1: %2 -> %3").arg(nameOfOrder(from), input, nameOfOrder(m_orders.indexOf(to))));
    };
    for (qsizetype next = 0; next < std::min(m_orders.size(), mostOrders); ++next) {
        const QList<int> order = m_orders[next];
        if (turns)
            addRule(next, "turn", order.sliced(1) + order.first(1));
        if (order.size() > 1 && sensors[order.last()].onWall() == WallSense::VanishingLock)
            addRule(next, dropOf(order.last()), order.first(order.size() - 1));
    }
    if (m_orders.size() > mostOrders)
        site.report.approximated(tr("The sensors of a face stop changing places after %1 orders.").arg(mostOrders),
                                 wall);
    if (!rules.isEmpty())
        m_machine = site.addDevice(wall, "State Machine", {{u"Rules", rules.join('\n')}});
}

Pins Rotation::turn() const
{
    return m_inputs.contains("turn") ? Pins{{m_machine, "turn"}} : Pins();
}

Pins Rotation::drop(int sensor) const
{
    return m_inputs.contains(dropOf(sensor)) ? Pins{{m_machine, dropOf(sensor)}} : Pins();
}

QList<std::pair<Pin, int>> Rotation::orders() const
{
    QList<std::pair<Pin, int>> all;
    for (qsizetype order = 0; order < m_orders.size() && !m_machine.isEmpty(); ++order)
        all.append({{m_machine, nameOfOrder(order)}, m_orders[order].last()});
    return all;
}

} // namespace dm::dat
