#include "common/base/XmlReader.h"
#include "game/rules/Summary.h"
#include "game/rules/machinery/Machine.h"
#include "game/save/file/Addresses.h"
#include "game/save/file/StateXml.h"

#include <QSet>
#include <map>

namespace dm {
namespace {

constexpr int largest = std::numeric_limits<int>::max();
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

/// After a fault every function still returns something that is in range, and the state is thrown away.
class StateReader {
    Q_DECLARE_TR_FUNCTIONS(StateReader)

public:
    StateReader(XmlReader& xml, const World& world) : m_xml(xml), m_world(world), m_state(world.newGame())
    {
        m_state.piles.clear();
        const QList<Address> addresses = addressesOf(world);
        for (int index = 0; index < addresses.size(); ++index)
            m_mechanisms.emplace(addresses[index], index);
    }

    GameState read() &&
    {
        const int line = m_xml.line();
        readHeading();
        expectChild(u"party");
        readParty();
        while (m_xml.nextChild())
            readPart();
        if (const int expected = m_state.itemsMade - m_state.itemsSpent; m_serials.size() != expected)
            m_xml.fail(line, tr("it should hold %1 items, but holds %2").arg(expected).arg(m_serials.size()));
        return std::move(m_state);
    }

private:
    void expectChild(QStringView element)
    {
        if (!m_xml.nextChild() || !m_xml.isAt(element))
            m_xml.fail(tr("<%1> is missing here").arg(element));
    }

    template <typename Value>
    Value orFail(const std::optional<Value>& value, QStringView attribute)
    {
        if (!value)
            m_xml.fail(tr("%1 cannot be %2").arg(attribute, inQuotes(m_xml.optional(attribute))));
        return value.value_or(Value());
    }

    bool flag(QStringView name)
    {
        return m_xml.has(name) && orFail(m_xml.optional(name) == "true" ? std::optional(true) : std::nullopt, name);
    }
    int number(QStringView name, int min, int max) { return m_xml.has(name) ? m_xml.number(name, min, max) : 0; }
    Direction direction(QStringView name) { return orFail(directionNamed(m_xml.required(name)), name); }
    Corner corner() { return orFail(cornerNamed(m_xml.required(u"corner")), u"corner"); }

    Site site()
    {
        const Dungeon& dungeon = m_world.dungeon();
        const int index = orFail(dungeon.levelNamed(m_xml.required(u"level")), u"level");
        const Level& level = dungeon.levels[index];
        const TilePos tile{m_xml.number(u"x", 0, level.width() - 1), m_xml.number(u"y", 0, level.height() - 1)};
        return {{index, tile}, m_xml.has(u"side") ? std::optional(direction(u"side")) : std::nullopt};
    }

    std::optional<int> mechanism()
    {
        const auto nth = [&](QStringView name) {
            return m_xml.has(name) ? std::optional(m_xml.number(name, 0, largest)) : std::nullopt;
        };
        if (const auto found = m_mechanisms.find({site(), nth(u"device"), nth(u"change")}); found != m_mechanisms.end())
            return found->second;
        m_xml.fail(tr("the dungeon has no such mechanism"));
        return std::nullopt;
    }

    void readHeading()
    {
        m_xml.allowOnly({u"tick", u"begun", u"outcome", u"made", u"spent"});
        bool isNumber = false;
        const qint64 tick = m_xml.required(u"tick").toLongLong(&isNumber);
        m_state.tick =
            orFail(isNumber && tick >= 0 && tick <= latestTick ? std::optional(tick) : std::nullopt, u"tick");
        m_state.hasBegun = flag(u"begun");
        std::optional<Outcome> outcome;
        for (const Outcome each : {Outcome::Playing, Outcome::Won, Outcome::Lost}) {
            if (m_xml.optional(u"outcome") == nameOf(each))
                outcome = each;
        }
        m_state.outcome = m_xml.has(u"outcome") ? orFail(outcome, u"outcome") : Outcome::Playing;
        m_state.itemsMade = number(u"made", 0, largest);
        m_state.itemsSpent = number(u"spent", 0, m_state.itemsMade);
    }

    void readPart()
    {
        if (m_xml.isAt(u"pile"))
            readPile();
        else if (m_xml.isAt(u"missile"))
            readMissile();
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

    /// The children of the current element, of which there must be from `fewest` to `most`.
    QList<ItemState> readItems(int fewest, int most)
    {
        const bool mayShatter = m_xml.isAt(u"missile");
        QList<ItemState> items;
        while (m_xml.nextChild()) {
            if (!m_xml.isAt(u"item") || items.size() == most)
                m_xml.failUnexpectedElement();
            m_xml.allowOnly({u"type", u"serial"});
            const ItemId type = orFail(m_world.dungeon().catalogs.items.idOf(m_xml.required(u"type")), u"type");
            const int serial = mayShatter && !m_xml.has(u"serial") ? 0 : m_xml.number(u"serial", 1, m_state.itemsMade);
            if (m_serials.contains(serial))
                m_xml.fail(tr("item %1 is in two places").arg(serial));
            if (serial != 0)
                m_serials.insert(serial);
            items.append({type, serial});
            m_xml.readEmpty();
        }
        if (items.size() < fewest)
            m_xml.fail(tr("<item> is missing here"));
        return items;
    }

    void readParty()
    {
        m_xml.allowOnly({u"level", u"x", u"y", u"facing", u"busy"});
        m_state.party.pose = {site().place, direction(u"facing")};
        m_state.party.busyTicks = number(u"busy", 0, largest);
        if (const QList<ItemState> held = readItems(0, 1); !held.isEmpty())
            m_state.party.hand = held.first();
    }

    void readPile()
    {
        m_xml.allowOnly({u"level", u"x", u"y", u"side", u"corner"});
        const Site where = site();
        const Spot spot = where.side ? Spot::inAlcove(where) : Spot{where.place, corner()};
        m_state.piles[spot] += readItems(1, largest);
    }

    void readMissile()
    {
        m_xml.allowOnly({u"level", u"x", u"y", u"corner", u"direction", u"moves", u"age"});
        Missile missile{.item = {},
                        .place = site().place,
                        .corner = corner(),
                        .direction = direction(u"direction"),
                        .movesLeft = number(u"moves", 0, largest),
                        .age = number(u"age", 0, Missile::ticksPerMove - 1)};
        missile.item = readItems(1, 1).value(0);
        m_state.missiles.append(missile);
    }

    int readValue(const Mechanism& mechanism)
    {
        if (!m_xml.has(u"state")) {
            const auto [least, most] = valueRange(mechanism);
            return number(u"value", least, most);
        }
        const auto* machine = mechanism.as<StateMachine>();
        const int state = machine ? static_cast<int>(machine->table.states.indexOf(m_xml.optional(u"state"))) : -1;
        return orFail(state >= 0 ? std::optional(state) : std::nullopt, u"state");
    }

    void readMechanism()
    {
        m_xml.allowOnly({u"level", u"x", u"y", u"side", u"device", u"change", u"disabled", u"spent", u"on", u"running",
                         u"value", u"state"});
        const std::optional<int> index = mechanism();
        if (!index)
            return;
        Machinery& machinery = m_state.machinery;
        machinery.states[*index] = {!flag(u"disabled"), flag(u"spent"), flag(u"on"),
                                    readValue(m_world.mechanisms()[*index])};
        if (flag(u"running"))
            machinery.running.insert(*index);
        else
            machinery.running.erase(*index);
        m_xml.readEmpty();
    }

    /// The only child of the current element.
    std::optional<int> readSource()
    {
        expectChild(u"source");
        m_xml.allowOnly({u"level", u"x", u"y", u"side", u"device", u"change"});
        const std::optional<int> source = mechanism();
        m_xml.readEmpty();
        m_xml.readEmpty();
        return source;
    }

    void readLiveInput()
    {
        m_xml.allowOnly({u"level", u"x", u"y", u"side", u"device", u"change"});
        const std::optional<int> gate = mechanism();
        if (gate && !m_world.mechanisms()[*gate].as<Gate>())
            m_xml.fail(tr("this mechanism is no gate"));
        if (const std::optional<int> source = readSource(); gate && source)
            m_state.machinery.liveInputs.insert({*gate, *source});
    }

    void readChange()
    {
        m_xml.allowOnly({u"level", u"x", u"y", u"side"});
        const Site changed = site();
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
    GameState m_state;
    std::map<Address, int> m_mechanisms;
    QSet<int> m_serials;
};

} // namespace

GameState readState(XmlReader& xml, const World& world)
{
    return StateReader(xml, world).read();
}

} // namespace dm
