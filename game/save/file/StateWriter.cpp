#include "common/base/XmlWriter.h"
#include "game/rules/state/Fields.h"
#include "game/rules/state/WritingArchive.h"
#include "game/save/file/Addresses.h"
#include "game/save/file/StateXml.h"

// A struct that state/Fields.h does not list is taken apart with a structured binding, so that a member added to it
// cannot be forgotten here.

namespace dm {
namespace {

/// It is an archive for state/Fields.h, and leaves out what is false, 0 or none.
class StateWriter : public WritingArchive<StateWriter> {
public:
    StateWriter(XmlWriter& xml, const World& world) : m_xml(xml), m_world(world), m_addresses(addressesOf(world)) {}

    void write(const GameState& state)
    {
        const auto& [tick, hasBegun, outcome, difficulty, dice, party, monsters, fleet, machinery, piles, missiles,
                     clouds, doorDamage, itemsMade, itemsSpent] = state;
        m_xml.begin("state");
        m_xml.attribute("tick", QString::number(tick));
        field("begun", hasBegun);
        field("outcome", outcome);
        field("difficulty", difficulty);
        field("dice", QString::number(dice.seed));
        field("made", itemsMade);
        field("spent", itemsSpent);
        child("party", party);
        list("group", monsters.groups());
        list("train", fleet.trains);
        for (const auto& [spot, pile] : piles.asKeyValueRange())
            writePile(spot, pile);
        list("missile", missiles);
        list("cloud", clouds);
        writeMachinery(machinery);
        for (const auto& [door, damage] : doorDamage.asKeyValueRange()) {
            beginAtMechanism("damaged", door);
            field("by", damage);
            m_xml.end();
        }
        m_xml.end();
    }

    void field(const char* name, bool isSet) { field(name, isSet ? QString("true") : QString()); }
    void field(const char* name, int number, int /*least*/ = 0, int /*most*/ = 0)
    {
        field(name, number != 0 ? QString::number(number) : QString());
    }
    void field(const char* name, const QString& text)
    {
        if (!text.isEmpty())
            m_xml.attribute(name, text);
    }
    template <typename Enum>
        requires std::is_enum_v<Enum>
    void field(const char* name, Enum value)
    {
        field(name, nameOf(value));
    }
    template <typename Type>
    void field(const char* name, TypeId<Type> id)
    {
        field(name, catalogOf(m_world.dungeon().catalogs, id)[id].name);
    }
    template <typename Value>
    void field(const char* name, const std::optional<Value>& value)
    {
        if (value)
            field(name, *value);
    }

    void place(Place value)
    {
        m_xml.attribute("level", m_world.dungeon().levels[value.level].name);
        m_xml.attribute("x", value.tile.x);
        m_xml.attribute("y", value.tile.y);
    }

    void mechanism(const char* name, int index)
    {
        if (index < 0)
            return;
        beginAtMechanism(name, index);
        m_xml.end();
    }

    using WritingArchive::child;
    void child(const char* name, const auto& value)
    {
        m_xml.begin(name);
        endWith(value);
    }
    void map(const char* name, const char* keyName, const auto& values)
    {
        for (const auto& [key, value] : values.asKeyValueRange()) {
            m_xml.begin(name);
            field(keyName, key);
            endWith(value);
        }
    }

private:
    void endWith(const auto& value)
    {
        fields(*this, value);
        if constexpr (requires { children(*this, value); })
            children(*this, value);
        m_xml.end();
    }

    void beginAt(const char* element, Site site)
    {
        m_xml.begin(element);
        place(site.place);
        field("side", site.side);
    }

    void beginAtMechanism(const char* element, int index)
    {
        const auto& [site, device, change, group, isSwitch] = m_addresses[index];
        beginAt(element, site);
        field("switch", isSwitch);
        if (device)
            m_xml.attribute("device", *device);
        if (change)
            m_xml.attribute("change", *change);
        if (group)
            m_xml.attribute("group", *group);
    }

    void writePile(Spot spot, const QList<ItemState>& pile)
    {
        beginAt("pile", spot.site());
        if (!spot.side)
            m_xml.attribute("corner", nameOf(spot.corner));
        list("item", pile);
        m_xml.end();
    }

    void writeMachinery(const Machinery& machinery)
    {
        const auto& [states, running, pulses, liveInputs, changedBy] = machinery;
        const Machinery& initial = m_world.initialMachinery();
        for (int index = 0; index < states.size(); ++index) {
            if (states[index] != initial.states[index] || running.contains(index) != initial.running.contains(index))
                writeMechanism(index, states[index], running.contains(index));
        }
        for (const auto& [gate, source] : liveInputs) {
            beginAtMechanism("gate", gate);
            mechanism("source", source);
            m_xml.end();
        }
        for (const auto& [site, changer] : changedBy.asKeyValueRange()) {
            beginAt("changed", site);
            mechanism("source", changer);
            m_xml.end();
        }
        for (const auto& [ticksLeft, wire] : pulses) {
            m_xml.begin("pulse");
            m_xml.attribute("wire", wire);
            m_xml.attribute("ticks", ticksLeft);
            m_xml.end();
        }
    }

    void writeMechanism(int index, const MechanismState& state, bool isRunning)
    {
        const auto& [isEnabled, isSpent, isOn, value] = state;
        beginAtMechanism("mechanism", index);
        field("disabled", !isEnabled);
        field("spent", isSpent);
        field("on", isOn);
        field("running", isRunning);
        if (const auto* machine = m_world.mechanisms()[index].as<StateMachine>(); machine && value != 0)
            m_xml.attribute("state", machine->table.states.value(value));
        else
            field("value", value);
        m_xml.end();
    }

    XmlWriter& m_xml;
    const World& m_world;
    const QList<Address> m_addresses;
};

} // namespace

void writeState(XmlWriter& xml, const World& world, const GameState& state)
{
    StateWriter(xml, world).write(state);
}

} // namespace dm
