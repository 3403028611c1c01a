#include "game/rules/machinery/Machine.h"
#include "game/rules/machinery/Machinery.h"
#include "game/rules/movement/Movement.h"
#include "game/rules/railway/Trains.h"
#include "game/save/file/FieldReader.h"
#include "game/save/file/StateXml.h"

namespace dm {
namespace {

using limits::largest;
/// Far beyond any game, and far from overflow.
constexpr qint64 latestTick = qint64{1} << 62;

/// The least and the most that a mechanism's `value` can be.
std::pair<int, int> valueRange(const Mechanism& mechanism)
{
    if (mechanism.as<Door>())
        return {0, Door::fullyOpen};
    if (const auto* lock = mechanism.as<Lock>())
        return {0, std::max(lock->count, 1) - 1};
    if (const auto* sequence = mechanism.as<Sequence>())
        return {0, static_cast<int>(sequence->steps.size())};
    if (mechanism.as<StateMachine>())
        return {0, 0};
    return {-largest, largest};
}

void renumber(GameState& state, ItemState& item)
{
    item.serial = ++state.itemsMade;
    for (ItemState& inner : item.contents)
        renumber(state, inner);
}

/// A game of format 1 had no champions and no monsters. It gets those with which its dungeon now begins.
void populate(const World& world, GameState& state)
{
    const GameState fresh = world.newGame();
    state.party.champions = fresh.party.champions;
    state.party.book = fresh.party.book;
    for (Champion& champion : state.party.champions) {
        for (ItemState& item : champion.gear)
            renumber(state, item);
    }
    Scene scene{world, state};
    for (Group group : fresh.monsters.groups()) {
        if (scene.terrain.isRock(group.pose.place) || state.monsters.at(group.pose.place))
            continue;
        for (ItemState& item : group.loot)
            renumber(state, item);
        const int index = state.monsters.add(group);
        if (state.hasBegun)
            placeGroup(scene, index, group.pose);
    }
    settle(scene);
}

/// After a fault the state is thrown away.
class StateReader {
    Q_DECLARE_TR_FUNCTIONS(StateReader)

public:
    StateReader(XmlReader& xml, const World& world) : m_xml(xml), m_world(world), m_fields(xml, world)
    {
        m_state.machinery = world.initialMachinery();
    }

    GameState read() &&
    {
        const int line = m_xml.line();
        readHeading();
        expectChild(u"party");
        m_fields.read(m_state.party);
        if (m_state.party.lastSpell && m_state.party.lastCaster >= m_state.party.champions.size())
            m_xml.fail(tr("the last caster is not in the party"));
        while (m_xml.nextChild())
            readPart();
        if (const int expected = m_state.itemsMade - m_state.itemsSpent; m_fields.itemCount() != expected)
            m_xml.fail(line, tr("it should hold %1 items, but holds %2").arg(expected).arg(m_fields.itemCount()));
        return std::move(m_state);
    }

private:
    void expectChild(QStringView element)
    {
        if (!m_xml.nextChild() || !m_xml.isAt(element))
            m_xml.fail(tr("<%1> is missing here").arg(element));
    }

    bool flag(const char* name)
    {
        bool isSet = false;
        m_fields.field(name, isSet);
        return isSet;
    }
    int number(QStringView name, int min, int max) { return m_xml.has(name) ? m_xml.number(name, min, max) : 0; }

    void readHeading()
    {
        m_xml.allowOnly({u"tick", u"begun", u"outcome", u"difficulty", u"dice", u"made", u"spent"});
        bool isNumber = false;
        const qint64 tick = m_xml.required(u"tick").toLongLong(&isNumber);
        m_fields.expect(isNumber && tick >= 0 && tick <= latestTick, "tick");
        m_state.tick = tick;
        m_state.dice.seed = m_xml.optional(u"dice").toULongLong(&isNumber);
        m_fields.expect(isNumber || !m_xml.has(u"dice"), "dice");
        m_fields.field("begun", m_state.hasBegun);
        m_fields.field("outcome", m_state.outcome);
        m_fields.field("difficulty", m_state.difficulty);
        m_state.itemsMade = number(u"made", 0, largest);
        m_state.itemsSpent = number(u"spent", 0, m_state.itemsMade);
        m_fields.allowSerialsTo(m_state.itemsMade);
    }

    void readPart()
    {
        if (m_xml.isAt(u"pile"))
            readPile();
        else if (m_xml.isAt(u"missile"))
            readMissile();
        else if (m_xml.isAt(u"cloud"))
            m_fields.read(m_state.clouds.emplace_back());
        else if (m_xml.isAt(u"group"))
            readGroup();
        else if (m_xml.isAt(u"train"))
            readTrain();
        else if (m_xml.isAt(u"damaged"))
            readDamage();
        else if (m_xml.isAt(u"mechanism"))
            readMechanism();
        else if (m_xml.isAt(u"gate"))
            readLiveInput();
        else if (m_xml.isAt(u"changed"))
            readChange();
        else if (m_xml.isAt(u"pulse"))
            readPulse();
        else
            m_xml.failUnexpectedElement();
    }

    void readPile()
    {
        m_xml.allowOnly({u"level", u"x", u"y", u"side", u"corner"});
        const Site where = m_fields.site();
        Spot spot{where.place, {}, where.side};
        m_fields.field("corner", spot.corner);
        expectChild(u"item");
        do {
            if (!m_xml.isAt(u"item"))
                m_xml.failUnexpectedElement();
            m_fields.read(m_state.piles[spot].emplace_back());
        } while (m_xml.nextChild());
    }

    void readMissile()
    {
        // No item has this serial, so it tells whether one was read.
        Missile missile{.item = {.type = {}, .serial = -1}, .place = {}};
        m_fields.read(missile);
        if (missile.spell)
            missile.item = {};
        else if (missile.item.serial < 0)
            m_xml.fail(tr("<item> is missing here"));
        m_state.missiles.append(missile);
    }

    void readGroup()
    {
        const int line = m_xml.line();
        Group group;
        m_fields.read(group);
        if (group.attacker >= group.members.size())
            m_xml.fail(line, tr("this group has too few monsters"));
        else if (m_state.monsters.at(group.pose.place))
            m_xml.fail(line, tr("there is a group on this tile already"));
        else
            m_state.monsters.add(group);
    }

    void readTrain()
    {
        const int line = m_xml.line();
        Train train;
        m_fields.read(train);
        if (m_xml.hasFailed() || !isSound(m_world, train)) {
            m_xml.fail(line, tr("this train is not on the dungeon's rails, wagon behind wagon"));
            return;
        }
        Fleet& fleet = m_state.fleet;
        const QList<Wagon> wagons = std::exchange(train.wagons, {});
        fleet.trains.append(train);
        for (const Wagon& wagon : wagons) {
            if (fleet.at(wagon.track.place) || fleet.wagonOf(wagon.origin))
                m_xml.fail(line, tr("a wagon of this train is there twice, or shares its tile"));
            fleet.trains.last().wagons.append(wagon);
        }
    }

    void readDamage()
    {
        m_xml.allowOnly({u"level", u"x", u"y", u"side", u"device", u"change", u"by"});
        if (const std::optional<int> door = m_fields.address())
            m_state.doorDamage.insert(*door, m_xml.number(u"by", 1, limits::points));
        m_xml.readEmpty();
    }

    int readValue(const Mechanism& mechanism)
    {
        if (!m_xml.has(u"state")) {
            const auto [least, most] = valueRange(mechanism);
            return number(u"value", least, most);
        }
        const auto* machine = mechanism.as<StateMachine>();
        const int state = machine ? static_cast<int>(machine->table.states.indexOf(m_xml.optional(u"state"))) : -1;
        m_fields.expect(state >= 0, "state");
        return std::max(state, 0);
    }

    void readMechanism()
    {
        m_xml.allowOnly({u"level", u"x", u"y", u"side", u"device", u"change", u"group", u"switch", u"disabled",
                         u"spent", u"on", u"running", u"value", u"state"});
        const std::optional<int> index = m_fields.address();
        if (!index)
            return;
        Machinery& machinery = m_state.machinery;
        machinery.states[*index] = {!flag("disabled"), flag("spent"), flag("on"),
                                    readValue(m_world.mechanisms()[*index])};
        if (flag("running"))
            machinery.running.insert(*index);
        else
            machinery.running.erase(*index);
        m_xml.readEmpty();
    }

    /// The only child of the current element.
    std::optional<int> readSource()
    {
        expectChild(u"source");
        m_xml.allowOnly({u"level", u"x", u"y", u"side", u"device", u"change", u"group", u"switch"});
        const std::optional<int> source = m_fields.address();
        m_xml.readEmpty();
        m_xml.readEmpty();
        return source;
    }

    void readLiveInput()
    {
        m_xml.allowOnly({u"level", u"x", u"y", u"side", u"device", u"change"});
        const std::optional<int> gate = m_fields.address();
        if (gate && !m_world.mechanisms()[*gate].as<Gate>())
            m_xml.fail(tr("this mechanism is no gate"));
        if (const std::optional<int> source = readSource(); gate && source)
            m_state.machinery.liveInputs.insert({*gate, *source});
    }

    void readChange()
    {
        m_xml.allowOnly({u"level", u"x", u"y", u"side"});
        const Site changed = m_fields.site();
        const std::optional<int> source = readSource();
        if (!source)
            return;
        const auto* changer = m_world.mechanisms()[*source].as<Changer>();
        if (!changer || std::ranges::count(changer->changes, changed, &Changer::Change::site) == 0)
            m_xml.fail(tr("this mechanism does not change that place"));
        m_state.machinery.changedBy.insert(changed, *source);
    }

    void readPulse()
    {
        m_xml.allowOnly({u"wire", u"ticks"});
        QList<Pulse>& pulses = m_state.machinery.pulses;
        if (pulses.size() == limits::pulses)
            m_xml.fail(tr("it is over the limit of %1 pulses").arg(limits::pulses));
        const int soonest = pulses.isEmpty() ? 1 : pulses.last().ticksLeft;
        pulses.append({m_xml.number(u"ticks", soonest, largest),
                       m_xml.number(u"wire", 0, static_cast<int>(m_world.links().size()) - 1)});
        m_xml.readEmpty();
    }

    XmlReader& m_xml;
    const World& m_world;
    FieldReader m_fields;
    GameState m_state;
};

} // namespace

GameState readState(XmlReader& xml, const World& world, int format)
{
    GameState state = StateReader(xml, world).read();
    if (format == 1 && !xml.hasFailed())
        populate(world, state);
    return state;
}

} // namespace dm
