#include "common/base/XmlWriter.h"
#include "game/rules/Summary.h"
#include "game/save/file/Addresses.h"
#include "game/save/file/StateXml.h"

// Each struct is taken apart with a structured binding, so that a member added to it cannot be forgotten here.

namespace dm {
namespace {

class StateWriter {
public:
    StateWriter(XmlWriter& xml, const World& world) : m_xml(xml), m_world(world), m_addresses(addressesOf(world)) {}

    void write(const GameState& state)
    {
        const auto& [tick, hasBegun, outcome, party, machinery, piles, missiles, itemsMade, itemsSpent] = state;
        m_xml.begin("state");
        m_xml.attribute("tick", QString::number(tick));
        writeFlag("begun", hasBegun);
        if (outcome != Outcome::Playing)
            m_xml.attribute("outcome", nameOf(outcome));
        writeNumber("made", itemsMade);
        writeNumber("spent", itemsSpent);
        writeParty(party);
        for (const auto& [spot, pile] : piles.asKeyValueRange())
            writePile(spot, pile);
        for (const Missile& missile : missiles)
            writeMissile(missile);
        writeMachinery(machinery);
        m_xml.end();
    }

private:
    void writeFlag(const char* name, bool isSet)
    {
        if (isSet)
            m_xml.attribute(name, u"true");
    }

    void writeNumber(const char* name, int number)
    {
        if (number != 0)
            m_xml.attribute(name, number);
    }

    void beginAt(const char* element, Site site)
    {
        m_xml.begin(element);
        m_xml.attribute("level", m_world.dungeon().levels[site.place.level].name);
        m_xml.attribute("x", site.place.tile.x);
        m_xml.attribute("y", site.place.tile.y);
        if (site.side)
            m_xml.attribute("side", nameOf(*site.side));
    }

    void beginAtMechanism(const char* element, int index)
    {
        const auto& [site, device, change] = m_addresses[index];
        beginAt(element, site);
        if (device)
            m_xml.attribute("device", *device);
        if (change)
            m_xml.attribute("change", *change);
    }

    void writeItem(const ItemState& item)
    {
        const auto& [type, serial] = item;
        m_xml.begin("item");
        m_xml.attribute("type", m_world.dungeon().catalogs.items[type].name);
        writeNumber("serial", serial);
        m_xml.end();
    }

    void writeParty(const Party& party)
    {
        const auto& [pose, busyTicks, hand] = party;
        beginAt("party", {pose.place});
        m_xml.attribute("facing", nameOf(pose.facing));
        writeNumber("busy", busyTicks);
        if (hand)
            writeItem(*hand);
        m_xml.end();
    }

    void writePile(Spot spot, const QList<ItemState>& pile)
    {
        beginAt("pile", spot.site());
        if (!spot.side)
            m_xml.attribute("corner", nameOf(spot.corner));
        for (const ItemState& item : pile)
            writeItem(item);
        m_xml.end();
    }

    void writeMissile(const Missile& missile)
    {
        const auto& [item, place, corner, direction, movesLeft, age] = missile;
        beginAt("missile", {place});
        m_xml.attribute("corner", nameOf(corner));
        m_xml.attribute("direction", nameOf(direction));
        writeNumber("moves", movesLeft);
        writeNumber("age", age);
        writeItem(item);
        m_xml.end();
    }

    void writeMachinery(const Machinery& machinery)
    {
        const auto& [states, running, pulses, liveInputs, changedBy] = machinery;
        const Machinery initial = m_world.newGame().machinery;
        for (int index = 0; index < states.size(); ++index) {
            if (states[index] != initial.states[index] || running.contains(index) != initial.running.contains(index))
                writeMechanism(index, states[index], running.contains(index));
        }
        for (const auto& [gate, source] : liveInputs) {
            beginAtMechanism("gate", gate);
            beginAtMechanism("source", source);
            m_xml.end();
            m_xml.end();
        }
        for (const auto& [site, changer] : changedBy.asKeyValueRange()) {
            beginAt("changed", site);
            beginAtMechanism("source", changer);
            m_xml.end();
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
        writeFlag("disabled", !isEnabled);
        writeFlag("spent", isSpent);
        writeFlag("on", isOn);
        writeFlag("running", isRunning);
        if (const auto* machine = m_world.mechanisms()[index].as<StateMachine>(); machine && value != 0)
            m_xml.attribute("state", machine->table.states.value(value));
        else
            writeNumber("value", value);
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
