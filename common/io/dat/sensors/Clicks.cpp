#include "common/io/dat/sensors/Face.h"
#include "common/wiring/Hand.h"

namespace dm::dat {
namespace {

/// What several sensors of a face may ask of one click.
struct Demand {
    Hand hand = Hand::Any;
    QString item = {};
    bool isOnce = false;
    int owner = -1; ///< The sensor that has it to itself, if any.

    bool operator==(const Demand&) const = default;
};

/// The first demand gets the face's fitting, if that is free and can meet it. Each other gets a Use Trigger.
class ClickBuilder {
    Q_DECLARE_TR_FUNCTIONS(ClickBuilder)

public:
    explicit ClickBuilder(Face& face) : m_face(face) {}

    void build()
    {
        for (int index = 0; index < m_face.sensors.size(); ++index) {
            if (isClicked(m_face.sensors[index]))
                buildClick(index);
        }
    }

private:
    Demand demandOf(int index) const
    {
        const Sensor& sensor = m_face.sensors[index];
        Demand demand{.isOnce = sensor.isOnce, .owner = mustBeLast(sensor) ? index : -1};
        if (sensor.onWall() == WallSense::Click) {
            demand.isOnce = false;
        } else if (sensor.onWall() == WallSense::Dispenser) {
            demand.hand = Hand::Empty;
        } else if (sensor.onWall() == WallSense::ClickWithAny) {
            demand.hand = sensor.isInverted ? Hand::Empty : Hand::Full;
        } else {
            demand.hand =
                sensor.isInverted && sensor.onWall() != WallSense::Exchanger ? Hand::NotTheItem : Hand::TheItem;
            demand.item = m_face.site.itemWithCode(sensor.data);
        }
        // One that holds answers a wrong hand too, which only a Use Trigger tells of.
        if (sensor.effect == Effect::Hold)
            demand = {demand.hand, demand.item, false, index};
        return demand;
    }

    /// The mechanism for all the sensors that make one demand.
    Condition buildControl(const Demand& demand, bool isEnabled)
    {
        bool consumes = false;
        for (int index = 0; index < m_face.sensors.size(); ++index)
            consumes = consumes || (takesItem(m_face.sensors[index]) && demandOf(index) == demand);
        const MechanismKind shown = m_face.kindOf(m_face.look);
        const bool isShared = m_face.isFree() && demand.owner < 0;
        if (isShared && demand.hand == Hand::Any) {
            const bool hasLook = shown == MechanismKind::Lever || shown == MechanismKind::Button;
            if (hasLook || m_face.look.ornate.isEmpty()) {
                const QString id = m_face.fit(hasLook ? m_face.look.as : "Hidden Button").value_or(QString());
                return {shown == MechanismKind::Lever ? Pins{{id, "on"}, {id, "off"}} : Pins{{id, "pressed"}}};
            }
        }
        if (isShared && demand.hand == Hand::TheItem &&
            (shown == MechanismKind::Lock || (m_face.look.as + m_face.look.ornate).isEmpty())) {
            const Values values{{u"Key", demand.item}, {u"consumesKey", consumes}, {u"isOnce", demand.isOnce}};
            return {{{m_face.fit(shown == MechanismKind::Lock ? m_face.look.as : "Lock", values).value_or(QString()),
                      "unlocked"}},
                    {},
                    demand.isOnce};
        }
        const QString id = m_face.site.addDevice(m_face.front, "Use Trigger",
                                                 {{u"Side", nameOf(m_face.seenOn())},
                                                  {u"Hand", nameOf(demand.hand)},
                                                  {u"Item", demand.item},
                                                  {u"consumesItem", consumes},
                                                  {u"isOnce", demand.isOnce},
                                                  {u"isEnabled", isEnabled}});
        return {.whenTrue = {{id, "used"}}, .whenFalse = {{id, "failed"}}, .isOnce = demand.isOnce, .isSilent = true};
    }

    void buildClick(int index)
    {
        const Sensor& sensor = m_face.sensors[index];
        const Demand demand = demandOf(index);
        if (!m_face.isSeen()) {
            m_face.leaveOutCrowded();
            return;
        }
        if (demand.hand >= Hand::TheItem && demand.item.isEmpty()) {
            m_face.site.leaveOutSensor(tr("A sensor that asks for the unknown item %1.").arg(sensor.data),
                                       m_face.front);
            return;
        }
        // The original ignores such a click.
        if (sensor.onWall() == WallSense::Click && sensor.effect == Effect::Hold)
            return;
        if (!m_demands.contains(demand)) {
            m_demands.append(demand);
            m_controls.append(buildControl(demand, !mustBeLast(sensor) || index == m_face.sensors.size() - 1));
        }
        Condition condition = m_controls[m_demands.indexOf(demand)];
        // However many sensors ask for it, one click turns the face once.
        const bool turnsAnyway = isOneOf(sensor, {WallSense::TurningLock, WallSense::Dispenser});
        if (sensor.rotates() && !turnsAnyway && !m_turning.contains(demand)) {
            condition.local = m_face.rotation.turn();
            m_turning.append(demand);
        }
        m_face.board.send(m_face.wall, sensor, condition);
        if (mustBeLast(sensor))
            buildLastOnly(index, condition.whenTrue.first(), turnsAnyway);
    }

    void buildLastOnly(int index, const Pin& used, bool turns)
    {
        const Sensor& sensor = m_face.sensors[index];
        for (const auto& [event, last] : m_face.rotation.orders())
            m_face.site.wire(event, {used.id, last == index ? "enable" : "disable"});
        for (const Pin& action : turns ? m_face.rotation.turn() : m_face.rotation.drop(index))
            m_face.site.wire(used, action);
        if (sensor.onWall() == WallSense::Exchanger) {
            const Values values{{u"Target", m_face.site.idOfTile(m_face.front)}};
            m_face.site.wire(used, {m_face.site.addDevice(m_face.wall, "Store", values), "fire"});
        } else if (sensor.onWall() == WallSense::Dispenser) {
            const Values values{{u"Item", m_face.site.itemWithCode(sensor.data)}, {u"Limit", 1000}};
            m_face.site.wire(used, {m_face.site.addDevice(m_face.front, "Spawner", values), "fire"});
        } else {
            return;
        }
        m_face.site.report.approximated(tr("What a wall hands out lands on the floor, and not in the hand."),
                                        m_face.front);
    }

    Face& m_face;
    QList<Demand> m_demands;
    QList<Condition> m_controls; ///< One for each demand.
    QList<Demand> m_turning;
};

} // namespace

void buildClicks(Face& face)
{
    ClickBuilder(face).build();
}

} // namespace dm::dat
