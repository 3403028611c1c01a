#include "game/rules/Summary.h"

#include <QCryptographicHash>

namespace dm {
namespace {

QString wordFor(const Mechanism& mechanism, const MechanismState& state, bool isRunning)
{
    const auto either = [&](const char* on, const char* off) { return state.isOn ? on : off; };
    if (const auto* machine = mechanism.as<StateMachine>())
        return machine->table.states.value(state.value);
    switch (mechanism.kind()) {
        using enum MechanismKind;
    case Door:
        return isRunning ? "moving" : either("open", "closed");
    case Teleporter:
        return state.isEnabled ? either("open", "closed") : "disabled";
    case Pit:
    case SecretWall:
        return either("open", "closed");
    case Plate:
        return either("pressed", "released");
    case Area:
        return either("occupied", "empty");
    case Lock:
        return either("unlocked", "locked");
    case Alcove:
        return either("filled", "empty");
    case Timer:
        return either("running", "stopped");
    case Sequence:
        return either("solved", "unsolved");
    case Lever:
    case And:
    case Or:
    case Not:
    case Counter:
    case TileChanger:
    case WallChanger:
        return either("on", "off");
    default:
        if (state.isSpent)
            return "spent";
        return state.isEnabled ? "enabled" : "disabled";
    }
}

/// Hashes values as text, which has no byte order, padding or catalog index to differ between builds.
class Digest {
public:
    explicit Digest(const Dungeon& dungeon) : m_dungeon(dungeon) {}

    template <typename... Values>
    void addLine(const Values&... values)
    {
        (add(values), ...);
        m_hash.addData("\n");
    }

    QString hex() const { return QString::fromLatin1(m_hash.result().first(8).toHex()); }

private:
    void add(const QString& word) { m_hash.addData((nameKey(word) + '\t').toUtf8()); }
    void add(qint64 number) { add(QString::number(number)); }
    void add(const ItemState& item) { addLine(m_dungeon.catalogs.items[item.type].name, item.serial); }
    void add(Place place) { addLine(m_dungeon.levels[place.level].name, place.tile.x, place.tile.y); }
    void add(Site site) { addLine(site.place, site.side ? nameOf(*site.side) : QString()); }

    const Dungeon& m_dungeon;
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

void addMachinery(Digest& digest, const Machinery& machinery)
{
    for (const MechanismState& state : machinery.states)
        digest.addLine("mechanism", state.isEnabled, state.isSpent, state.isOn, state.value);
    for (const int index : machinery.running)
        digest.addLine("running", index);
    for (const Pulse& pulse : machinery.pulses)
        digest.addLine("pulse", pulse.ticksLeft, pulse.wire);
    for (const LiveInput& input : machinery.liveInputs)
        digest.addLine("input", input.gate, input.source);
    for (const auto& [site, changer] : machinery.changedBy.asKeyValueRange())
        digest.addLine("change", site, changer);
}

} // namespace

QString nameOf(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Won:
        return "won";
    case Outcome::Lost:
        return "lost";
    case Outcome::Playing:
        break;
    }
    return "playing";
}

QMap<QString, QString> stateWords(const World& world, const GameState& state)
{
    const Machinery& machinery = state.machinery;
    QMap<QString, QString> words;
    for (int index = 0; index < world.mechanisms().size(); ++index) {
        const Mechanism& mechanism = world.mechanisms()[index];
        if (!mechanism.id.isEmpty() && !words.contains(mechanism.id))
            words.insert(mechanism.id, wordFor(mechanism, machinery.states[index], machinery.running.contains(index)));
    }
    return words;
}

QString checksum(const World& world, const GameState& state)
{
    Digest digest(world.dungeon());
    const Party& party = state.party;
    digest.addLine("game", state.tick, nameOf(state.outcome), state.hasBegun, state.itemsMade, state.itemsSpent);
    digest.addLine("party", party.pose.place, nameOf(party.pose.facing), party.busyTicks);
    if (party.hand)
        digest.addLine("hand", *party.hand);
    addMachinery(digest, state.machinery);
    for (const auto& [spot, pile] : state.piles.asKeyValueRange()) {
        for (const ItemState& item : pile)
            digest.addLine("item", spot.site(), nameOf(spot.corner), item);
    }
    for (const Missile& missile : state.missiles) {
        digest.addLine("missile", missile.item, missile.place, nameOf(missile.corner), nameOf(missile.direction),
                       missile.movesLeft, missile.age);
    }
    return digest.hex();
}

} // namespace dm
