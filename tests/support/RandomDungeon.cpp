#include "tests/support/RandomDungeon.h"

#include "common/wiring/Terminals.h"

#include <QRandomGenerator>

namespace dm::test {
namespace {

class Generator {
public:
    Generator(const Catalogs& catalogs, quint32 seed) : m_catalogs(catalogs), m_random(seed) {}

    Dungeon dungeon()
    {
        Dungeon made;
        made.name = text();
        made.catalogs = m_catalogs;
        const int levels = 1 + below(3);
        for (int i = 0; i < levels; ++i)
            made.levels.append(level(QString::number(i) + ':' + text()));

        const int startLevel = below(levels);
        Level& home = made.levels[startLevel];
        made.start = {{startLevel, {below(home.width()), below(home.height())}}, direction()};
        home.setTile(made.start.place.tile, groundTile);
        home.setDetails(made.start.place.tile, {});
        for (int i = below(4); i > 0; --i)
            made.wires.append({someId(), "opened", someId(), "toggle", below(3) * 15});
        wireUp(made);
        return made;
    }

    /// Gives levels their light and ambience, and contents to most of what holds them and to a little that does not.
    void furnish(Dungeon& dungeon)
    {
        for (Level& level : dungeon.levels) {
            level.light = oneIn(2) ? 100 : below(100);
            level.ambience = oneIn(3) ? m_catalogs.sounds[anyOf(m_catalogs.sounds)].name : QString();
            level.forEachTile([&](TilePos pos) {
                Things things = level.things(pos);
                for (Item& item : things.items)
                    item.details.contents = contents(m_catalogs.items[item.type].capacity > 0, 1);
                for (MonsterGroup& group : things.monsters)
                    group.details.contents = contents(true, 1);
                level.setThings(pos, things);
                for (const Direction side : allDirections) {
                    const FacePos face{pos, side};
                    Details details = level.details(face);
                    details.contents =
                        contents(m_catalogs.walls[level.wall(face)].mechanism == MechanismKind::Portrait, 1);
                    level.setDetails(face, details);
                }
            });
        }
    }

private:
    QList<Content> contents(bool isHolder, int depth)
    {
        QList<Content> made;
        while (depth <= Content::maxDepth && oneIn(isHolder ? 2 : 100)) {
            const ItemId id = anyOf(m_catalogs.items);
            const ItemType& type = m_catalogs.items[id];
            made.append({id, details(type).params, contents(type.capacity > 0 || oneIn(5), depth + 1)});
        }
        return made;
    }

    /// Adds wires that work, so that play has something to set off.
    void wireUp(Dungeon& dungeon)
    {
        using End = std::pair<QString, QString>;
        QList<End> events;
        QList<End> actions;
        for (const Part& part : partsOf(dungeon)) {
            if (part.details.id.isEmpty())
                continue;
            const Terminals terminals(Settings(m_catalogs, part));
            for (const QString& event : terminals.eventNames())
                events.append({part.details.id, event});
            for (const QString& action : terminals.actionNames()) {
                if (!action.endsWith("able") || oneIn(6))
                    actions.append({part.details.id, action});
            }
        }
        for (qsizetype i = actions.isEmpty() ? 0 : 2 * events.size(); i > 0; --i) {
            const auto [from, event] = events[below(events.size())];
            const auto [to, action] = actions[below(actions.size())];
            dungeon.wires.append({from, event, to, action, oneIn(2) ? 0 : below(40)});
        }
    }

    int below(qsizetype bound) { return m_random.bounded(static_cast<int>(bound)); }
    bool oneIn(int chances) { return below(chances) == 0; }
    Direction direction() { return static_cast<Direction>(below(4)); }
    QString someId() { return "id" + QString::number(below(m_idCount + 1)); }

    template <typename Type>
    TypeId<Type> anyOf(const Catalog<Type>& catalog)
    {
        return {static_cast<std::uint16_t>(below(catalog.types().size()))};
    }

    QString text()
    {
        static const QStringList scraps{"gate", " ",   "  ",   "\n", "\r\n", "\r",   "\t",  "<b>", "&amp;", "\"",
                                        "'",    "]]>", "<!--", "%1", "Über", "地下", "قبو", "🗝",  ","};
        QString words;
        for (int i = below(5); i > 0; --i)
            words += scraps[below(scraps.size())];
        return words;
    }

    ParamValue value(const ParamDef& def)
    {
        switch (def.type) {
        case ParamType::Bool:
            return oneIn(2);
        case ParamType::Int:
            if (oneIn(2))
                return std::clamp(below(12), def.min, def.max);
            return static_cast<int>(m_random.bounded(qint64{def.min}, qint64{def.max} + 1));
        case ParamType::Text:
            return text();
        case ParamType::Enum:
            return def.values[below(def.values.size())];
        case ParamType::Id:
            return someId();
        case ParamType::Ids:
            return someId() + "; " + someId();
        default:
            const QList<const TypeDef*> choices = m_catalogs.choicesFor(def.type);
            return choices.isEmpty() ? def.defaultValue : choices[below(choices.size())]->name;
        }
    }

    Details details(const TypeDef& type)
    {
        Details made;
        if (oneIn(type.mechanism == MechanismKind::None ? 6 : 2))
            made.id = "id" + QString::number(m_idCount++);
        for (const ParamDef& def : type.params) {
            if (oneIn(3))
                made.params.set(def, value(def));
        }
        if (oneIn(30))
            made.params.keepUndeclared("Undeclared", text());
        return made;
    }

    Things things()
    {
        Things made;
        while (oneIn(3)) {
            const ItemId type = anyOf(m_catalogs.items);
            made.items.append({type, static_cast<Corner>(below(4)), details(m_catalogs.items[type])});
        }
        if (oneIn(10)) {
            const MonsterId type = anyOf(m_catalogs.monsters);
            made.monsters.append({type, 1 + below(4), direction(), details(m_catalogs.monsters[type])});
        }
        while (oneIn(10))
            made.markers.append({details(markerType())});
        if (oneIn(10)) {
            const ItemId type = anyOf(m_catalogs.items);
            made.items.append({type, {}, details(m_catalogs.items[type]), direction()});
        }
        while (oneIn(4)) {
            const DeviceId type = anyOf(m_catalogs.devices);
            made.devices.append({type, details(m_catalogs.devices[type])});
        }
        if (oneIn(4)) {
            const RailId type = anyOf(m_catalogs.rails);
            made.rail = Rail{type, direction(), details(m_catalogs.rails[type])};
        }
        return made.sorted();
    }

    Level level(const QString& name)
    {
        const int width = 1 + below(8);
        Level made(name, width, 1 + below(8));
        if (oneIn(3))
            made.wallSet = m_catalogs.wallSets[anyOf(m_catalogs.wallSets)].name;
        if (oneIn(3))
            made.offset = {below(5) - 2, below(5) - 2};
        made.hasAutomap = made.width() % 3 != 0;
        made.forEachTile([&](TilePos pos) {
            made.setTile(pos, oneIn(2) ? anyOf(m_catalogs.tiles) : groundTile);
            made.setDetails(pos, details(m_catalogs.tiles[made.tile(pos)]));
            for (const Direction side : allDirections) {
                const FacePos face{pos, side};
                made.setWall(face, oneIn(2) ? anyOf(m_catalogs.walls) : nothingWall);
                made.setDetails(face, details(m_catalogs.walls[made.wall(face)]));
            }
            made.setThings(pos, things());
        });
        return made;
    }

    const Catalogs& m_catalogs;
    QRandomGenerator m_random;
    int m_idCount = 0;
};

} // namespace

Dungeon randomDungeon(const Catalogs& catalogs, quint32 seed)
{
    Generator generator(catalogs, seed);
    Dungeon dungeon = generator.dungeon();
    generator.furnish(dungeon);
    return dungeon;
}

} // namespace dm::test
