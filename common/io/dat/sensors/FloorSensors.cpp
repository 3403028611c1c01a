#include "common/io/dat/Stages.h"
#include "common/map/Parts.h"

namespace dm::dat {
namespace {

class FloorBuilder {
    Q_DECLARE_TR_FUNCTIONS(FloorBuilder)

public:
    /// `recruited` is the event of the first champion's joining, on a map where the party may have none.
    FloorBuilder(Worksite& site, Switchboard& board, Place place, const Square& square, const Pins& recruited)
        : m_site(site), m_board(board), m_place(place), m_square(square), m_recruited(recruited)
    {
    }

    void build()
    {
        std::optional<int> ornament = m_square.kind == SquareKind::Floor ? m_square.randomOrnaments[0] : std::nullopt;
        if (!m_square.sensors.isEmpty())
            ornament = m_square.sensors.last().ornament;
        // The original draws none on these.
        if (m_square.kind != SquareKind::Stairs && m_square.kind != SquareKind::Pit)
            m_ornament = m_site.ornament(m_site.roles.floors, ornament, m_place);

        for (const Sensor& sensor : m_square.sensors)
            buildSensor(sensor);
        for (const Text& text : m_square.texts)
            buildText(text);
        if (m_ornament.ornate.isEmpty())
            return;
        const Values look{{u"Ornate", m_ornament.ornate}};
        if (m_square.kind == SquareKind::Floor)
            m_site.setTile(m_place, "Ground", look);
        else if (m_site.level(m_place).tile(m_place.tile) != emptyTile || m_board.expectsAny({m_place}))
            m_site.addDevice(m_place, "Floor Decoration", look);
    }

private:
    void buildSensor(const Sensor& sensor)
    {
        const FloorSense sense = sensor.onFloor();
        const bool namesItem = sense == FloorSense::Item || sense == FloorSense::Possession;
        if (sense > FloorSense::Version)
            m_site.leaveOutSensor(tr("A floor sensor of the unknown type %1.").arg(sensor.type), m_place);
        else if (namesItem && m_site.itemWithCode(sensor.data).isEmpty())
            m_site.leaveOutSensor(tr("A sensor that asks for the unknown item %1.").arg(sensor.data), m_place);
        else if (sense == FloorSense::Generator)
            buildGenerator(sensor);
        else if (canAct(sensor))
            m_board.send(m_place, sensor, conditionOf(sensor));
    }

    bool canAct(const Sensor& sensor) const
    {
        constexpr int lastVersion = 21;
        if (sensor.onFloor() == FloorSense::Version)
            return (sensor.data <= lastVersion) != sensor.isInverted;
        return sensor.type != 0 &&
               (sensor.onFloor() != FloorSense::PartyOnStairs || m_square.kind == SquareKind::Stairs);
    }

    Condition conditionOf(const Sensor& sensor)
    {
        const std::pair key(sensor.type, sensor.data);
        if (!m_conditions.contains(key))
            m_conditions.insert(key,
                                sensor.onFloor() == FloorSense::Possession ? buildSearch(sensor) : buildPlate(sensor));
        Condition condition = m_conditions[key];
        if (sensor.onFloor() == FloorSense::Version) {
            condition.whenFalse.clear();
            return condition;
        }
        if (sensor.onFloor() == FloorSense::Party && sensor.data != 0 && sensor.isInverted &&
            sensor.effect != Effect::Hold) {
            // It is false whenever the party leaves or turns, and when it comes in facing another way.
            const Condition present = buildArea(m_place, {});
            condition.whenFalse =
                elseOf(condition, present.whenTrue) + condition.whenFalse + elseOf(condition, present.whenFalse);
        }
        return condition.invertedIf(sensor.isInverted);
    }

    /// The events, unless the condition holds or has only just ceased to.
    Pins elseOf(const Condition& condition, const Pins& events)
    {
        const QString relay = m_site.addDevice(m_place, "Relay");
        m_site.wire(condition.whenTrue, {relay, "disable"});
        m_site.wire(condition.whenFalse, {relay, "enable"}, 1);
        m_site.wire(events, {relay, "fire"});
        return {{relay, "fired"}};
    }

    Condition buildArea(Place corner, const Values& values)
    {
        const QString area = m_site.addDevice(corner, "Trigger Area", values);
        return {.whenTrue = {{area, "entered"}}, .whenFalse = {{area, "left"}}, .isSilent = true};
    }

    Condition buildPlate(const Sensor& sensor)
    {
        using enum FloorSense;
        const FloorSense sense = sensor.onFloor();
        const bool byParty = sense != Item && sense != Creature;
        const bool byMonsters = sense == Anything || sense == PartyOrCreature || sense == Creature;
        const bool byItems = sense == Anything || sense == Item;
        const bool waits = sense == Party && !m_recruited.isEmpty();
        const bool hasFacing = sense == Party && sensor.data != 0;
        const Values values{{u"byParty", byParty},
                            {u"byMonsters", byMonsters},
                            {u"ignoresFliers", byMonsters},
                            {u"byItems", byItems},
                            {u"Item", sense == Item ? m_site.itemWithCode(sensor.data) : QString()},
                            {u"Facing", hasFacing ? nameOf(turned(Direction::North, sensor.data - 1)) : QString("any")},
                            {u"isEnabled", !waits}};
        Condition condition;
        if (m_square.kind == SquareKind::Floor && !m_ornament.as.isEmpty()) {
            const QString plate = m_site.setTile(m_place, std::exchange(m_ornament, {}).as, values);
            condition = {{{plate, "pressed"}}, {{plate, "released"}}};
        } else {
            condition = buildArea(m_place, values);
        }
        if (waits)
            m_site.wire(m_recruited, {condition.whenTrue.first().id, "enable"});
        if ((byItems && !m_square.objects.isEmpty()) || (byMonsters && !m_square.groups.isEmpty()))
            condition.whenTrue = {m_board.afterStart(m_place, condition.whenTrue.first())};
        return condition;
    }

    /// The party is searched for an item as it comes and as it goes, so what it carries is known a tile around.
    Condition buildSearch(const Sensor& sensor)
    {
        const Place corner{m_place.level, {std::max(m_place.tile.x - 1, 0), std::max(m_place.tile.y - 1, 0)}};
        const Condition carries =
            buildArea(corner, {{u"Width", 3}, {u"Height", 3}, {u"Carrying", m_site.itemWithCode(sensor.data)}});
        const Condition present = buildArea(m_place, {});
        const Pins moves = present.whenTrue + present.whenFalse;
        const QString found = m_site.addDevice(m_place, "Relay", {{u"isEnabled", false}});
        m_site.wire(carries.whenTrue, {found, "enable"});
        m_site.wire(carries.whenFalse, {found, "disable"}, 1);
        m_site.wire(moves, {found, "fire"});
        return {.whenTrue = {{found, "fired"}}, .whenFalse = elseOf(carries, moves), .isSilent = true};
    }

    void buildGenerator(const Sensor& sensor)
    {
        const Role creature = m_site.roles.creatures.value(sensor.data);
        if (creature.as.isEmpty()) {
            m_site.leaveOutSensor(tr("A generator of the unknown creature %1.").arg(sensor.data), m_place);
            return;
        }
        const int most = std::clamp(sensor.delay & 7, 1, 4);
        const bool isRandom = sensor.delay >= 8 && most > 1;
        if (isRandom)
            m_site.report.approximated(tr("A generator whose groups vary in size makes them all of the middle size."),
                                       m_place);
        const QString spawner = m_site.addDevice(m_place, "Monster Spawner",
                                                 {{u"Monster", creature.as},
                                                  {u"Count", isRandom ? (most + 1) / 2 : most},
                                                  {u"Stance", creature.stance},
                                                  {u"Cap", 100},
                                                  {u"Limit", sensor.isOnce ? 1 : 1000}});
        if (m_square.kind != SquareKind::Floor)
            return;
        const int recharge = sensor.extra >> 4;
        if (recharge == 0 || sensor.isOnce) {
            m_board.listenForAny({m_place}, {spawner, "fire"});
            return;
        }
        const QString relay = m_site.addDevice(m_place, "Relay");
        const Pin fired{relay, "fired"};
        m_board.listenForAny({m_place}, {relay, "fire"});
        m_site.wire(fired, {spawner, "fire"});
        m_site.wire(fired, {relay, "disable"});
        m_site.wire(fired, {relay, "enable"},
                    (recharge > 127 ? (recharge - 126) * 64 : recharge) * ticksPerOriginalTick);
    }

    bool describesChampion(const Text& text) const
    {
        const auto looksHere = [&](Direction side) {
            return !m_site.cast.champions.value({m_place.moved(side), opposite(side)}).isEmpty();
        };
        return &text == &m_square.texts.first() && std::ranges::any_of(allDirections, looksHere);
    }

    void buildText(const Text& text)
    {
        const bool listens = m_square.kind == SquareKind::Floor && m_board.expectsAny({m_place});
        if (describesChampion(text) || text.words.trimmed().isEmpty())
            return;
        if (!text.isVisible && !listens) {
            m_site.report.leftOut(tr("A text that is never shown."), m_place);
            return;
        }
        const QString message =
            m_site.addDevice(m_place, "Message", {{u"Text", text.words.simplified()}, {u"isEnabled", text.isVisible}});
        m_site.wire(buildArea(m_place, {}).whenTrue, {message, "fire"});
        if (listens)
            m_board.listenToShow({m_place}, message, text.isVisible);
    }

    Worksite& m_site;
    Switchboard& m_board;
    Place m_place;
    const Square& m_square;
    const Pins& m_recruited;
    Role m_ornament;                                   ///< Until a plate has taken it.
    QMap<std::pair<int, int>, Condition> m_conditions; ///< By a sensor's type and data.
};

/// For each level with portraits, the event of the first champion's joining anywhere.
QMap<int, Pins> recruitments(Worksite& site)
{
    QMap<int, Pins> events;
    QString relay;
    for (const Part& part : partsOf(site.dungeon)) {
        if (part.type->mechanism != MechanismKind::Portrait)
            continue;
        if (relay.isEmpty())
            relay = site.addDevice(part.place, "Relay", {{u"isOnce", true}});
        site.wire(Pin{part.details.id, "used"}, {relay, "fire"});
        events[part.place.level] = {{relay, "fired"}};
    }
    return events;
}

} // namespace

void buildFloors(Worksite& site, Switchboard& board)
{
    const QMap<int, Pins> recruited = recruitments(site);
    site.file.forEachSquare([&](Place place, const Square& square) {
        if (!square.isWall())
            FloorBuilder(site, board, place, square, recruited[place.level]).build();
    });
}

} // namespace dm::dat
