#include "tools/cli/BenchDungeon.h"

#include "common/io/DungeonFile.h"
#include "game/rules/state/Dice.h"

#include <set>

namespace dm::cli {
namespace {

constexpr int levelCount = 14;
constexpr int wireCount = 600;
constexpr int levelSide = 32;
constexpr int pitch = 8; ///< A room of 7 x 7, and the rock beyond.
constexpr int roomsAcross = levelSide / pitch;

enum class Way : std::uint8_t { Open, Locked, Lever, Timed, Weighed, ThreeLevers, ThreeButtons, DoorButton };

/// What leads into each room but the first. It makes 60 locks and 170 doors in all.
QList<Way> waysOf(int level)
{
    using enum Way;
    return {Lever,
            Lever,
            Timed,
            Weighed,
            ThreeLevers,
            ThreeButtons,
            DoorButton,
            Open,
            Open,
            level < 2 ? Lever : Open,
            level < 4 ? Locked : ThreeLevers,
            Locked,
            Locked,
            Locked,
            Locked};
}

QString keyOf(int level)
{
    return QString("Key %1").arg(level + 1);
}

QString param(const QString& name, const QString& value)
{
    return QString("<param name='%1'>%2</param>").arg(name, value);
}

class Mason {
public:
    QByteArray build(Flaw flaw)
    {
        QString xml = "<dungeon format='1' name='Bench'><start level='0' x='3' y='3' facing='east'/>";
        for (m_level = 0; m_level < levelCount; ++m_level) {
            layOut();
            if (flaw == Flaw::Trap && m_level == levelCount - 1)
                addFitting(m_rooms.first(), "Lock", param("Key", keyOf(m_level)));
            // The rest of the wires tell the player things.
            while (m_wires.size() < wireCount * (m_level + 1) / levelCount)
                addWire(addTile(spotIn(anyOf(m_rooms)), "Pressure Plate"), "pressed", addDevice("Message"), "fire");
            xml += QString("<level name='%1'>").arg(m_level) + plan() + std::exchange(m_parts, {}) + "</level>";
        }
        return (xml + m_wires.join(QString()) + "</dungeon>").toUtf8();
    }

private:
    static TilePos middleOf(TilePos room) { return {room.x * pitch + 3, room.y * pitch + 3}; }
    TilePos anyOf(const QList<TilePos>& rooms) { return rooms[m_dice.below(rooms.size())]; }

    TilePos spotIn(TilePos room)
    {
        for (;;) {
            const TilePos tile{room.x * pitch + 1 + m_dice.below(5), room.y * pitch + 1 + m_dice.below(5)};
            if (tile != middleOf(room) && m_taken.insert(tile).second)
                return tile;
        }
    }

    QString add(const QString& element, TilePos tile, const QString& type, const QString& more, const QString& params)
    {
        const QString id = "p" + QString::number(++m_ids);
        m_parts += QString("<%1 x='%2' y='%3' ").arg(element).arg(tile.x).arg(tile.y) +
                   QString("type='%1' id='%2' %3>%4</%5>").arg(type, id, more, params, element);
        return id;
    }
    QString addTile(TilePos tile, const QString& type, const QString& params = {})
    {
        return add("tile", tile, type, {}, params);
    }
    QString addDevice(const QString& type, const QString& params = {})
    {
        return add("device", {levelSide - 1, levelSide - 1}, type, {}, params);
    }
    QString addFace(TilePos tile, Direction way, const QString& type, const QString& params = {})
    {
        return add("wall", tile, type, "side='" + nameOf(way) + "'", params);
    }
    QString addFitting(TilePos room, const QString& type, const QString& params = {})
    {
        for (;;) {
            const Direction way = turned(Direction::North, m_dice.below(4));
            const TilePos tile =
                middleOf(room).moved(way, 3).moved(rightOf(way), (1 + m_dice.below(3)) * (m_dice.chance(50) ? 1 : -1));
            if (m_taken.insert(tile).second)
                return addFace(tile, way, type, params);
        }
    }
    void addWire(const QString& from, const QString& event, const QString& to, const QString& action, int delay = 0)
    {
        m_wires << QString("<wire from='%1' event='%2' to='%3' action='%4' delay='%5'/>")
                       .arg(from, event, to, action)
                       .arg(delay);
    }
    void addFollower(const QString& leader, const QString& door)
    {
        addWire(leader, "on", door, "open");
        addWire(leader, "off", door, "close");
    }

    /// Its levers and buttons are in any earlier rooms, and its key is on the way to it.
    void wireUp(const QString& door, Way way, TilePos near, TilePos far)
    {
        if (way == Way::Locked) {
            addWire(addFitting(near, "Lock", param("Key", keyOf(m_level))), "unlocked", door, "open");
            add("item", spotIn(anyOf(m_waysTo[near])), keyOf(m_level), "corner='nw'", {});
        } else if (way == Way::Lever) {
            addFollower(addFitting(anyOf(m_rooms), "Lever"), door);
        } else if (way == Way::Timed) {
            for (const QString& button : {addFitting(near, "Button"), addFitting(far, "Button")}) {
                addWire(button, "pressed", door, "open");
                addWire(button, "pressed", door, "close", 150);
            }
        } else if (way == Way::Weighed) {
            const QString plate = addTile(spotIn(near), "Pressure Plate");
            addWire(plate, "pressed", door, "open");
            addWire(plate, "released", door, "close");
        } else if (way != Way::DoorButton) {
            wireUpLogic(door, way == Way::ThreeLevers);
        }
    }

    void wireUpLogic(const QString& door, bool hasLevers)
    {
        const QString logic = hasLevers ? addDevice("And") : addDevice("Counter", param("Goal", "3"));
        addFollower(logic, door);
        for (int inputs = 0; inputs < 3; ++inputs) {
            const TilePos room = anyOf(m_rooms);
            const QString input =
                hasLevers ? addFitting(room, "Lever") : addFitting(room, "Button", param("isOnce", "true"));
            addWire(input, hasLevers ? "on" : "pressed", logic, hasLevers ? "on" : "increment");
            if (hasLevers)
                addWire(input, "off", logic, "off");
        }
    }

    void addRoom(Way way)
    {
        const auto isFree = [&](TilePos room) {
            return std::min(room.x, room.y) >= 0 && std::max(room.x, room.y) < roomsAcross && !m_rooms.contains(room);
        };
        TilePos near = m_rooms.last();
        Direction toward = turned(Direction::North, m_dice.below(4));
        for (; !isFree(near.moved(toward)); toward = turned(Direction::North, m_dice.below(4)))
            near = m_dice.chance(60) ? near : anyOf(m_rooms);
        const TilePos far = near.moved(toward);
        const TilePos doorway = middleOf(near).moved(toward, pitch / 2);
        m_taken.insert(doorway);
        if (way != Way::Open) {
            wireUp(addTile(doorway, "Door", way == Way::DoorButton ? param("hasButton", "true") : ""), way, near, far);
            addFace(doorway, leftOf(toward), "Door Side");
            addFace(doorway, rightOf(toward), "Door Side");
        }
        m_waysTo[far] = m_waysTo[near] + QList{far};
        m_rooms.append(far);
    }

    void layOut()
    {
        const TilePos entrance = m_rooms.isEmpty() ? TilePos() : m_rooms.last();
        m_rooms = {entrance};
        m_waysTo = {{entrance, m_rooms}};
        m_taken.clear();
        // The last room, which has the way down, is locked.
        for (QList<Way> ways = waysOf(m_level); !ways.isEmpty();)
            addRoom(ways.takeAt(m_dice.below(std::max<qsizetype>(ways.size() - 1, 1))));
        if (m_level > 0)
            addTile(middleOf(entrance), "Stairs Up");
        addTile(middleOf(m_rooms.last()), m_level < levelCount - 1 ? "Stairs Down" : "Exit");
        for (const TilePos room : std::as_const(m_rooms)) {
            add("item", spotIn(room), "Stone", "corner='se'", {});
            add("monster", spotIn(room), "Gnawer", {}, {});
        }
    }

    QString plan() const
    {
        const QString between = "<row>+" + QString(" +").repeated(levelSide) + "</row>";
        QString rows = between;
        for (int y = 0; y < levelSide; ++y) {
            rows += "<row> ";
            for (int x = 0; x < levelSide; ++x)
                rows += (x % pitch < pitch - 1 && y % pitch < pitch - 1) || m_taken.contains({x, y}) ? ". " : "# ";
            rows += "</row>" + between;
        }
        return "<plan>" + rows + "</plan>";
    }

    Dice m_dice;
    int m_level = 0;
    int m_ids = 0;
    QString m_parts;
    QStringList m_wires;
    QList<TilePos> m_rooms;
    QMap<TilePos, QList<TilePos>> m_waysTo; ///< The rooms from the entrance to each.
    std::set<TilePos> m_taken;
};

} // namespace

Result<Dungeon> benchDungeon(Catalogs catalogs, Flaw flaw)
{
    for (int level = 0; level < levelCount; ++level) {
        ItemType key = catalogs.items[catalogs.items.idOf(u"Iron Key").value_or(ItemId())];
        key.name = keyOf(level);
        key.aliases.clear();
        catalogs.items.put(key);
    }
    return readDungeon(Mason().build(flaw), "bench.dungeon", catalogs);
}

} // namespace dm::cli
