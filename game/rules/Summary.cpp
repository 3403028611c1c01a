#include "game/rules/Summary.h"

#include <QCryptographicHash>

namespace dm {
namespace {

QString wordFor(const DoorState& door)
{
    if (door.motion != DoorMotion::Still)
        return "moving";
    return door.isOpen() ? "open" : "closed";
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

    const Dungeon& m_dungeon;
    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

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
    QMap<QString, QString> words;
    for (qsizetype index = 0; index < world.doors().size(); ++index) {
        if (const QString& id = world.doors()[index].id; !id.isEmpty())
            words.insert(id, wordFor(state.mechanisms.doors[index]));
    }
    return words;
}

QString checksum(const World& world, const GameState& state)
{
    Digest digest(world.dungeon());
    const Party& party = state.party;
    digest.addLine("game", state.tick, nameOf(state.outcome));
    digest.addLine("party", party.pose.place, nameOf(party.pose.facing), party.busyTicks);
    if (party.hand)
        digest.addLine("hand", *party.hand);
    for (const DoorState& door : state.mechanisms.doors)
        digest.addLine("door", door.openness, static_cast<int>(door.motion));
    for (const auto& [spot, pile] : state.piles.asKeyValueRange()) {
        for (const ItemState& item : pile)
            digest.addLine("item", spot.place, nameOf(spot.corner), item);
    }
    return digest.hex();
}

} // namespace dm
