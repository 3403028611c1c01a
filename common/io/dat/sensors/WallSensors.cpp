#include "common/io/dat/Stages.h"
#include "common/io/dat/sensors/Rotation.h"
#include "common/io/dat/sensors/Senses.h"

namespace dm::dat {
namespace {

template <typename Thing, typename Test>
QList<Thing> those(QList<Thing> things, Test test)
{
    things.removeIf([&](const Thing& thing) { return !test(thing); });
    return things;
}

/// What several sensors of a face may ask of one click.
struct Demand {
    QString hand = "any"; ///< As a Use Trigger's.
    QString item = {};
    bool isOnce = false;
    int owner = -1; ///< The sensor that has it to itself, if any.

    bool operator==(const Demand&) const = default;
};

/// One face of a wall square. Ours is that of the tile from which it is seen, and has room for one fitting; what else
/// is clicked there becomes a Use Trigger.
class FaceBuilder {
    Q_DECLARE_TR_FUNCTIONS(FaceBuilder)

public:
    /// `store` is the id of the square's Store, which is made when it is first needed.
    FaceBuilder(Worksite& site, Switchboard& board, Place wall, Direction side, QString& store)
        : m_site(site), m_board(board), m_square(site.file.at(wall)), m_wall(wall), m_side(side),
          m_front(wall.moved(side)), m_store(store),
          m_sensors(those(m_square.sensors, [side](const Sensor& sensor) { return sensor.face == side; })),
          m_objects(
              those(m_square.objects, [side](const Object& object) { return object.cell == static_cast<int>(side); })),
          m_texts(those(m_square.texts, [side](const Text& text) { return text.face == side; })),
          m_rotation(site, wall, m_sensors, isSeen() && showsAlcove(true) && showsAlcove(false))
    {
    }

    void build()
    {
        const std::optional<int> random =
            m_texts.isEmpty() ? m_square.randomOrnaments[static_cast<size_t>(m_side)] : std::nullopt;
        m_isFree = isSeen();
        if (m_isFree)
            m_look =
                m_site.ornament(m_site.roles.walls, m_sensors.isEmpty() ? random : m_sensors.last().ornament, m_front);
        if (m_isFree && isAlcove(m_look))
            buildAlcove();
        for (const Sensor& sensor : std::as_const(m_sensors))
            buildFitting(sensor);
        if (kindOf(m_look) == MechanismKind::Fountain)
            fit(m_look.as);
        for (const Text& text : std::as_const(m_texts))
            buildInscription(text);
        for (int index = 0; index < m_sensors.size(); ++index) {
            if (isClicked(m_sensors[index]) && !m_isAlcove)
                buildClick(index);
        }
        buildDecoration();
        buildSecretAlcove();
        placeObjects();
    }

private:
    Site face() const { return {m_front, opposite(m_side)}; }
    Site address() const { return {m_wall, m_side}; }

    bool isSeen() const
    {
        return !m_site.file.at(m_front).isWall() &&
               m_site.dungeon.wallType(m_front.level, {m_front.tile, opposite(m_side)}).behaviour !=
                   WallBehaviour::DoorSide;
    }

    MechanismKind kindOf(const Role& ornament) const
    {
        const WallType* type = m_site.dungeon.catalogs.walls.find(ornament.as);
        return type ? type->mechanism : MechanismKind::None;
    }

    static bool isAlcove(const Role& ornament) { return ornament.as == "Alcove" || ornament.as == "Altar"; }
    bool isAlcove(const Sensor& sensor) const
    {
        return isAlcove(m_site.roles.walls.value(sensor.ornament.value_or(-1)));
    }

    /// Whether any of the sensors does, or does not.
    bool showsAlcove(bool does) const
    {
        return std::ranges::any_of(m_sensors, [&](const Sensor& sensor) { return isAlcove(sensor) == does; });
    }

    /// Gives the face its fitting, and returns that one's id. Nothing if it has one already, or nobody can see it.
    std::optional<QString> fit(const QString& type, const Values& values = {})
    {
        return std::exchange(m_isFree, false) ? std::optional(m_site.setWall(face(), type, values)) : std::nullopt;
    }

    void leaveOutCrowded()
    {
        m_site.leaveOutSensor(isSeen() ? tr("A sensor on a face that has no room for another fitting.")
                                       : tr("A sensor on a face that is hidden by a wall or a door's frame."),
                              m_wall);
    }

    const QString& store()
    {
        if (m_store.isEmpty())
            m_store = m_site.addDevice(m_wall, "Store", {{u"Target", isSeen() ? m_site.idOfTile(m_front) : QString()}});
        return m_store;
    }

    Condition fillingOf(const QString& alcove)
    {
        const Pin filled{alcove, "filled"};
        return {.whenTrue = {m_objects.isEmpty() ? filled : m_board.afterStart(m_wall, filled)},
                .whenFalse = {{alcove, "emptied"}},
                .isSilent = true,
                .local = m_rotation.turn()};
    }

    /// In an alcove the sensors that would be clicked sense items instead.
    void buildAlcove()
    {
        m_isAlcove = true;
        const QList<Sensor> sensing = those(m_sensors, isClicked);
        if (sensing.isEmpty() && kindOf(m_look) == MechanismKind::Altar) {
            fit(m_look.as);
            m_isAltar = true;
            return;
        }
        if (kindOf(m_look) == MechanismKind::Altar)
            m_site.report.approximated(tr("An altar that senses items is an alcove, and revives nobody."), m_front);
        const auto wanted = [&](const Sensor& sensor) {
            return sensor.onWall() == WallSense::Click ? QString() : m_site.itemWithCode(sensor.data);
        };
        const QString item = sensing.isEmpty() ? QString() : wanted(sensing.first());
        const QString id = fit("Alcove", {{u"Item", item}, {u"Capacity", 100}}).value_or(QString());
        m_holdsItems = true;
        const Condition condition = sensing.isEmpty() ? Condition() : fillingOf(id);
        for (const Sensor& sensor : sensing) {
            if (isOneOf(sensor, {WallSense::Click, WallSense::ClickWithAny}) && wanted(sensor) == item)
                m_board.send(m_wall, sensor, condition.invertedIf(sensor.isInverted));
            else
                m_site.leaveOutSensor(tr("A sensor in an alcove that senses other items than the first there does."),
                                      m_front);
        }
    }

    void buildFitting(const Sensor& sensor)
    {
        using enum WallSense;
        if (isLauncher(sensor))
            buildLauncher(sensor);
        else if (isOneOf(sensor, {Gate, Counter}))
            buildLogic(m_site, m_board, m_wall, sensor, m_rotation.turn());
        else if (sensor.onWall() == Holder)
            buildHolder(sensor);
        else if (sensor.onWall() == Portrait)
            buildPortrait();
        else if (sensor.onWall() == Ending)
            buildEndingAfter(sensor.delay);
        else if (sensor.onWall() > Ending)
            m_site.leaveOutSensor(tr("A wall sensor of the unknown type %1.").arg(sensor.type), m_wall);
    }

    void buildEndingAfter(int seconds)
    {
        const QString relay = m_site.addDevice(m_wall, "Relay", {{u"isOnce", true}});
        m_site.wire(Pin{relay, "fired"}, buildEnding(m_site, m_wall), seconds * 6 * ticksPerOriginalTick);
        for (const Direction side : allDirections)
            m_board.listenForAny({m_wall, side}, {relay, "fire"});
    }

    void buildPortrait()
    {
        const QString champion = m_site.cast.champions.value(address());
        if (!fit("Portrait", {{u"Champion", champion}, {u"hasOwnKit", champion.isEmpty()}}))
            return leaveOutCrowded();
        if (champion.isEmpty())
            m_site.report.approximated(tr("A portrait whose champion is not described has one of ours."), m_front);
        const FacePos pos{m_front.tile, opposite(m_side)};
        Details details = m_site.level(m_front).details(pos);
        details.contents = m_site.contentsOf(std::exchange(m_objects, {}), m_front);
        m_site.level(m_front).setDetails(pos, details);
    }

    void buildHolder(const Sensor& sensor)
    {
        const QString item = m_site.itemWithCode(sensor.data);
        const ItemType* type = m_site.dungeon.catalogs.items.find(item);
        const std::optional<QString> id = fit(type && type->burnSeconds > 0 ? "Sconce" : "Alcove",
                                              {{u"Item", item}, {u"Accepts", item}, {u"Capacity", 1}});
        if (!id)
            return leaveOutCrowded();
        m_holdsItems = true;
        if (sensor.isLocal && sensor.rotates())
            return;
        Condition condition = fillingOf(*id);
        if (sensor.effect != Effect::Hold)
            condition.whenTrue += condition.whenFalse;
        m_board.send(m_wall, sensor, condition);
    }

    void buildLauncher(const Sensor& sensor)
    {
        using enum WallSense;
        const int energy = sensor.extra & 255;
        Values values{
            {u"Lane", QString(isOneOf(sensor, {LaunchTwoItems, LaunchTwoSpells, LaunchTwoStored}) ? "both" : "right")},
            {u"Range", std::clamp(energy / std::max(sensor.extra >> 8, 1) / 2, 1, 128)}};
        QString missile;
        if (isOneOf(sensor, {LaunchSpell, LaunchTwoSpells})) {
            missile = m_site.roles.spells.value(sensor.data).as;
            values.insert(values.end(), {{u"Spell", missile}, {u"Power", 1 + energy / 86}});
        } else if (isOneOf(sensor, {LaunchItem, LaunchTwoItems})) {
            missile = m_site.itemWithCode(sensor.data);
            values.insert(values.end(), {{u"Missile", missile}, {u"leavesItems", true}});
        } else {
            missile = store();
            values.emplace_back(u"Store", missile);
        }
        if (missile.isEmpty())
            return m_site.leaveOutSensor(tr("A launcher of the unknown missile %1.").arg(sensor.data), m_wall);
        const std::optional<QString> id = fit("Launcher", values);
        if (!id)
            return leaveOutCrowded();
        Pin trigger{*id, "fire"};
        if (sensor.isOnce) {
            const QString relay = m_site.addDevice(m_wall, "Relay", {{u"isOnce", true}});
            m_site.wire(Pin{relay, "fired"}, std::exchange(trigger, {relay, "fire"}));
        }
        m_board.listenForAny(address(), trigger);
    }

    void buildInscription(const Text& text)
    {
        const bool mayShow = text.isVisible || m_board.expectsAny(address());
        const std::optional<QString> id =
            mayShow ? fit("Inscription", {{u"Text", text.words}, {u"isEnabled", text.isVisible}}) : std::nullopt;
        if (id)
            m_board.listenToShow(address(), *id, text.isVisible);
        else if (mayShow && isSeen())
            m_site.report.leftOut(tr("A text on a face that has no room for it: %1").arg(inQuotes(text.words)),
                                  m_front);
        else
            m_site.report.leftOut(tr("A text that is never shown."), m_wall);
    }

    Demand demandOf(int index) const
    {
        const Sensor& sensor = m_sensors[index];
        Demand demand{.isOnce = sensor.isOnce, .owner = mustBeLast(sensor) ? index : -1};
        if (sensor.onWall() == WallSense::Click) {
            demand.isOnce = false;
        } else if (sensor.onWall() == WallSense::Dispenser) {
            demand.hand = "empty";
        } else if (sensor.onWall() == WallSense::ClickWithAny) {
            demand.hand = sensor.isInverted ? "empty" : "full";
        } else {
            demand.hand = sensor.isInverted && sensor.onWall() != WallSense::Exchanger ? "not the item" : "the item";
            demand.item = m_site.itemWithCode(sensor.data);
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
        for (int index = 0; index < m_sensors.size(); ++index)
            consumes = consumes || (takesItem(m_sensors[index]) && demandOf(index) == demand);
        const MechanismKind shown = kindOf(m_look);
        const bool isShared = m_isFree && demand.owner < 0;
        if (isShared && demand.hand == "any") {
            const bool hasLook = shown == MechanismKind::Lever || shown == MechanismKind::Button;
            if (hasLook || m_look.ornate.isEmpty()) {
                const QString id = fit(hasLook ? m_look.as : "Hidden Button").value_or(QString());
                return {shown == MechanismKind::Lever ? Pins{{id, "on"}, {id, "off"}} : Pins{{id, "pressed"}}};
            }
        }
        if (isShared && demand.hand == "the item") {
            const Values values{{u"Key", demand.item}, {u"consumesKey", consumes}, {u"isOnce", demand.isOnce}};
            return {{{fit(shown == MechanismKind::Lock ? m_look.as : "Lock", values).value_or(QString()), "unlocked"}},
                    {},
                    demand.isOnce};
        }
        const QString id = m_site.addDevice(m_front, "Use Trigger",
                                            {{u"Side", nameOf(opposite(m_side))},
                                             {u"Hand", demand.hand},
                                             {u"Item", demand.item},
                                             {u"consumesItem", consumes},
                                             {u"isOnce", demand.isOnce},
                                             {u"isEnabled", isEnabled}});
        return {.whenTrue = {{id, "used"}}, .whenFalse = {{id, "failed"}}, .isOnce = demand.isOnce, .isSilent = true};
    }

    void buildClick(int index)
    {
        const Sensor& sensor = m_sensors[index];
        const Demand demand = demandOf(index);
        if (!isSeen())
            return leaveOutCrowded();
        if (demand.hand.endsWith("item") && demand.item.isEmpty())
            return m_site.leaveOutSensor(tr("A sensor that asks for the unknown item %1.").arg(sensor.data), m_front);
        // The original ignores such a click.
        if (sensor.onWall() == WallSense::Click && sensor.effect == Effect::Hold)
            return;
        if (!m_demands.contains(demand)) {
            m_demands.append(demand);
            m_controls.append(buildControl(demand, !mustBeLast(sensor) || index == m_sensors.size() - 1));
        }
        Condition condition = m_controls[m_demands.indexOf(demand)];
        // However many sensors ask for it, one click turns the face once.
        const bool turnsAnyway = isOneOf(sensor, {WallSense::TurningLock, WallSense::Dispenser});
        if (sensor.rotates() && !turnsAnyway && !m_turning.contains(demand)) {
            condition.local = m_rotation.turn();
            m_turning.append(demand);
        }
        m_board.send(m_wall, sensor, condition);
        if (mustBeLast(sensor))
            buildLastOnly(index, condition.whenTrue.first(), turnsAnyway);
    }

    void buildLastOnly(int index, const Pin& used, bool turns)
    {
        const Sensor& sensor = m_sensors[index];
        for (const auto& [event, last] : m_rotation.orders())
            m_site.wire(event, {used.id, last == index ? "enable" : "disable"});
        for (const Pin& action : turns ? m_rotation.turn() : m_rotation.drop(index))
            m_site.wire(used, action);
        if (sensor.onWall() == WallSense::Exchanger) {
            m_site.wire(used, {store(), "fire"});
        } else if (sensor.onWall() == WallSense::Dispenser) {
            const Values values{{u"Item", m_site.itemWithCode(sensor.data)}, {u"Limit", 1000}};
            m_site.wire(used, {m_site.addDevice(m_front, "Spawner", values), "fire"});
        } else {
            return;
        }
        m_site.report.approximated(tr("What a wall hands out lands on the floor, and not in the hand."), m_front);
    }

    /// What is left when nothing on the face works.
    void buildDecoration()
    {
        if (!m_look.ornate.isEmpty())
            fit("Simple", {{u"Ornate", m_look.ornate}});
        else if (kindOf(m_look) == MechanismKind::Lock)
            fit(m_look.as, {{u"isEnabled", false}});
        else if (!m_look.as.isEmpty())
            fit(m_look.as);
    }

    /// An alcove that comes or goes as the sensors change places.
    void buildSecretAlcove()
    {
        if (!isSeen() || !showsAlcove(!m_isAlcove) || m_rotation.orders().isEmpty())
            return;
        const QString changer = m_site.addDevice(m_front, "Wall Changer",
                                                 {{u"Side", nameOf(opposite(m_side))},
                                                  {u"Wall", QString(m_isAlcove ? "Simple" : "Alcove")},
                                                  {u"bothFaces", false}});
        for (const auto& [event, last] : m_rotation.orders())
            m_site.wire(event, {changer, isAlcove(m_sensors[last]) == m_isAlcove ? "reset" : "fire"});
        m_holdsItems = m_holdsItems || !m_isAlcove;
    }

    void placeObjects()
    {
        for (Object object : std::as_const(m_objects)) {
            if (m_holdsItems) {
                m_site.addItem(m_front, object, opposite(m_side));
            } else if (m_isAltar) {
                object.cell = static_cast<int>(aheadLeft(opposite(m_side)));
                m_site.addItem(m_front, object);
                m_site.report.approximated(tr("What lay on an altar lies before it."), m_front);
            } else {
                store();
                m_site.addItem(m_wall, object);
            }
        }
    }

    Worksite& m_site;
    Switchboard& m_board;
    const Square m_square;
    Place m_wall;
    Direction m_side;
    Place m_front; ///< The tile from which the face is seen.
    QString& m_store;
    const QList<Sensor> m_sensors;
    QList<Object> m_objects;
    const QList<Text> m_texts;
    const Rotation m_rotation;

    Role m_look;
    bool m_isFree = false;
    bool m_isAlcove = false; ///< At the start, in the original.
    bool m_isAltar = false;
    bool m_holdsItems = false;
    QList<Demand> m_demands;
    QList<Condition> m_controls; ///< One for each demand.
    QList<Demand> m_turning;
};

} // namespace

void buildWalls(Worksite& site, Switchboard& board)
{
    site.file.forEachSquare([&](Place place, const Square& square) {
        if (!square.isWall())
            return;
        QString store;
        for (const Direction side : allDirections)
            FaceBuilder(site, board, place, side, store).build();
    });
}

} // namespace dm::dat
