#include "game/rules/Summary.h"

#include "game/rules/state/Fields.h"
#include "game/rules/state/WritingArchive.h"

#include <QCryptographicHash>

namespace dm {
namespace {

QString wordFor(const Mechanism& mechanism, const MechanismState& state, bool isRunning)
{
    const auto either = [&](const char* on, const char* off) { return state.isOn ? on : off; };
    if (const auto* machine = mechanism.as<StateMachine>())
        return machine->table.states.value(state.value);
    if (const auto* area = mechanism.as<Sensor>(); area && area->isSecret)
        return either("found", "hidden");
    switch (mechanism.kind()) {
        using enum MechanismKind;
    case Door:
        if (Door::isBroken(state))
            return "broken";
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
    case Portrait:
        return state.isSpent ? "empty" : "waiting";
    case Monster:
        return state.isSpent ? "defeated" : "alive";
    case Timer:
        return either("running", "stopped");
    case Sequence:
        return either("solved", "unsolved");
    case Lever:
    case Switch:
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
/// It is an archive for state/Fields.h.
class Digest : public WritingArchive<Digest> {
public:
    explicit Digest(const Dungeon& dungeon) : m_dungeon(dungeon) {}

    template <typename... Values>
    void addLine(const Values&... values)
    {
        (add(values), ...);
        m_hash.addData("\n");
    }

    void field(const char* /*name*/, const auto& value) { add(value); }
    void field(const char* /*name*/, int number, int /*least*/, int /*most*/) { add(number); }
    void place(Place value) { add(value); }
    void mechanism(const char* /*name*/, int index) { add(index); }

    using WritingArchive::child;
    void child(const char* name, const auto& value)
    {
        add(name);
        fields(*this, value);
        if constexpr (requires { children(*this, value); })
            children(*this, value);
        addLine();
    }
    void map(const char* name, const char* /*key*/, const auto& values)
    {
        for (const auto& [key, value] : values.asKeyValueRange()) {
            add(key);
            child(name, value);
        }
    }

    QString hex() const { return QString::fromLatin1(m_hash.result().first(8).toHex()); }

private:
    void add(const QString& word) { m_hash.addData((nameKey(word) + '\t').toUtf8()); }
    void add(qint64 number) { add(QString::number(number)); }
    void add(Direction direction) { add(nameOf(direction)); }
    void add(Corner corner) { add(nameOf(corner)); }
    void add(Spelt auto value) { add(nameOf(value)); }
    template <typename Type>
    void add(TypeId<Type> id)
    {
        add(catalogOf(m_dungeon.catalogs, id)[id].name);
    }
    template <typename Value>
    void add(const std::optional<Value>& value)
    {
        value ? add(*value) : add(QString());
    }
    void add(Place place) { addLine(m_dungeon.levels[place.level].name, place.tile.x, place.tile.y); }
    void add(Site site) { addLine(site.place, site.side); }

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

QString stateWord(const World& world, const GameState& state, int mechanism)
{
    const Machinery& machinery = state.machinery;
    if (world.mechanisms()[mechanism].as<RollingStock>()) {
        const std::optional<WagonRef> wagon = state.fleet.wagonOf(mechanism);
        if (!wagon)
            return "wrecked";
        return state.fleet.trainOf(*wagon).isUnderWay() ? "moving" : "standing";
    }
    return wordFor(world.mechanisms()[mechanism], machinery.states[mechanism], machinery.running.contains(mechanism));
}

QMap<QString, QString> stateWords(const World& world, const GameState& state)
{
    QMap<QString, QString> words;
    for (int index = 0; index < world.mechanisms().size(); ++index) {
        const Mechanism& mechanism = world.mechanisms()[index];
        if (!mechanism.id.isEmpty() && !words.contains(mechanism.id))
            words.insert(mechanism.id, stateWord(world, state, index));
    }
    return words;
}

Secrets secretsOf(const World& world, const GameState& state)
{
    Secrets secrets;
    for (int index = 0; index < world.mechanisms().size(); ++index) {
        if (const auto* area = world.mechanisms()[index].as<Sensor>(); area && area->isSecret) {
            ++secrets.total;
            secrets.found += state.machinery.states[index].isSpent ? 1 : 0;
        }
    }
    return secrets;
}

QString checksum(const World& world, const GameState& state)
{
    Digest digest(world.dungeon());
    digest.addLine("game", state.tick, state.outcome, state.difficulty, QString::number(state.dice.seed),
                   state.hasBegun, state.itemsMade, state.itemsSpent);
    digest.child("party", state.party);
    digest.list("group", state.monsters.groups());
    digest.list("train", state.fleet.trains);
    addMachinery(digest, state.machinery);
    for (const auto& [spot, pile] : state.piles.asKeyValueRange()) {
        digest.addLine("pile", spot.site(), spot.corner);
        digest.list("item", pile);
    }
    digest.list("missile", state.missiles);
    digest.list("cloud", state.clouds);
    for (const auto& [door, damage] : state.doorDamage.asKeyValueRange())
        digest.addLine("damage", door, damage);
    return digest.hex();
}

} // namespace dm
