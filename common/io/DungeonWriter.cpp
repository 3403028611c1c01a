#include "common/base/Files.h"
#include "common/base/Task.h"
#include "common/base/XmlWriter.h"
#include "common/io/DungeonFile.h"
#include "common/io/OwnFiles.h"
#include "common/io/Plan.h"

#include <QBuffer>
#include <QDir>
#include <QSet>
#include <algorithm>
#include <cstring>

namespace dm {
namespace {

class DungeonWriter {
    Q_DECLARE_TR_FUNCTIONS(DungeonWriter)

public:
    explicit DungeonWriter(const Dungeon& dungeon) : m_dungeon(dungeon), m_catalogs(dungeon.catalogs) {}

    void write(const QString& path, QIODevice& file) &&
    {
        m_xml.begin("dungeon");
        m_xml.attribute("format", dungeonFormat);
        m_xml.attribute("name", m_dungeon.name);
        if (!m_dungeon.catalogFolder.isEmpty())
            m_xml.attribute("catalogs", folderOf(path).relativeFilePath(m_dungeon.catalogFolder.path()));
        if (m_dungeon.hasHints)
            m_xml.attribute("hints", u"true");
        writeStart();
        m_xml.drainInto(file);
        writeLevels(file);
        if (!Task::goesOn())
            return;
        for (const Wire& wire : m_dungeon.wires) {
            if (!Task::goesOn())
                return;
            writeWire(wire);
        }
        m_xml.end();
        m_xml.drainInto(file);
    }

private:
    void writeStart()
    {
        const Pose& start = m_dungeon.start;
        m_xml.begin("start");
        m_xml.attribute("level", m_dungeon.levels[start.place.level].name);
        m_xml.attribute("x", start.place.tile.x);
        m_xml.attribute("y", start.place.tile.y);
        m_xml.attribute("facing", nameOf(start.facing));
        m_xml.end();
    }

    /// Two at a time, the second by a copy of this writer.
    void writeLevels(QIODevice& file)
    {
        const QList<Level>& levels = m_dungeon.levels;
        for (qsizetype index = 0; index < levels.size() && Task::goesOn(index, levels.size()); index += 2) {
            std::future<QByteArray> second;
            if (index + 1 < levels.size()) {
                const Level& next = levels[index + 1];
                second = std::async(launchFor(qint64{next.width()} * next.height()), [other = *this, &next]() mutable {
                    other.writeLevel(next);
                    return other.m_xml.bytes();
                });
            }
            writeLevel(levels[index]);
            m_xml.drainInto(file);
            if (second.valid())
                file.write(second.get());
        }
    }

    void writeLevel(const Level& level)
    {
        m_xml.begin("level");
        m_xml.attribute("name", level.name);
        if (!level.wallSet.isEmpty())
            m_xml.attribute("wallset", level.wallSet);
        if (level.offset != TilePos()) {
            m_xml.attribute("offsetx", level.offset.x);
            m_xml.attribute("offsety", level.offset.y);
        }
        if (!level.hasAutomap)
            m_xml.attribute("automap", u"false");
        if (level.light != 100)
            m_xml.attribute("light", level.light);
        if (!level.ambience.isEmpty())
            m_xml.attribute("ambience", level.ambience);
        const Plan plan = Plan::draw(level);
        m_xml.begin("plan");
        for (const QByteArray& row : plan.rows())
            m_xml.plainElement("row", row);
        m_xml.end();

        std::vector<TilePos> unlikePlan;
        std::vector<CellTypes> drawn(static_cast<size_t>(level.width()));
        for (int y = 0; y < level.height(); ++y) {
            plan.readCells(y, drawn);
            static_assert(std::has_unique_object_representations_v<CellTypes>);
            if (std::memcmp(&level.cell({0, y}), drawn.data(), drawn.size() * sizeof(CellTypes)) == 0)
                continue;
            for (int x = 0; x < level.width(); ++x) {
                if (level.cell({x, y}) != drawn[static_cast<size_t>(x)])
                    unlikePlan.push_back({x, y});
            }
        }
        for (const TilePos pos : level.withDetailedTiles(std::move(unlikePlan))) {
            if (Task::goesOn())
                writeTile(level, pos, plan.cell(pos));
        }
        m_xml.end();
    }

    /// All that the plan leaves unsaid about one tile stays together, so an edit is one change in a diff.
    void writeTile(const Level& level, TilePos pos, const CellTypes& drawn)
    {
        if (const Details details = level.details(pos); !details.isEmpty() || level.tile(pos) != drawn.tile) {
            beginAt("tile", pos);
            endWith(m_catalogs.tiles[level.tile(pos)], details);
        }
        for (const Direction side : allDirections) {
            const FacePos face{pos, side};
            const Details details = level.details(face);
            if (!details.isEmpty() || level.wall(face) != drawn.walls[static_cast<size_t>(side)])
                writeWall(face, level.wall(face), details);
        }
        const auto things = level.allThings().find(pos);
        if (things != level.allThings().end())
            writeThings(pos, things->sorted());
    }

    void writeWall(FacePos face, WallId type, const Details& details)
    {
        beginAt("wall", face.tile);
        m_xml.attribute("side", nameOf(face.side));
        endWith(m_catalogs.walls[type], details);
    }

    void writeThings(TilePos pos, const Things& things)
    {
        if (const std::optional<Rail>& rail = things.rail) {
            beginAt("rail", pos);
            m_xml.attribute("type", m_catalogs.rails[rail->type].name);
            m_xml.attribute("facing", nameOf(rail->facing));
            endWith(rail->details);
        }
        for (const Item& item : things.items) {
            beginAt("item", pos);
            if (item.side)
                m_xml.attribute("side", nameOf(*item.side));
            else
                m_xml.attribute("corner", nameOf(item.corner));
            endWith(m_catalogs.items[item.type], item.details);
        }
        for (const MonsterGroup& group : things.monsters) {
            beginAt("monster", pos);
            m_xml.attribute("type", m_catalogs.monsters[group.type].name);
            if (group.count != 1)
                m_xml.attribute("count", group.count);
            m_xml.attribute("facing", nameOf(group.facing));
            endWith(group.details);
        }
        for (const Marker& marker : things.markers) {
            beginAt("marker", pos);
            endWith(marker.details);
        }
        for (const Device& device : things.devices) {
            beginAt("device", pos);
            endWith(m_catalogs.devices[device.type], device.details);
        }
    }

    void writeWire(const Wire& wire)
    {
        m_xml.begin("wire");
        m_xml.attribute("from", wire.from.trimmed());
        m_xml.attribute("event", nameKey(wire.event));
        m_xml.attribute("to", wire.to.trimmed());
        m_xml.attribute("action", nameKey(wire.action));
        if (wire.delay != 0)
            m_xml.attribute("delay", wire.delay);
        m_xml.end();
    }

    void beginAt(const char* element, TilePos pos)
    {
        m_xml.begin(element);
        m_xml.attribute("x", pos.x);
        m_xml.attribute("y", pos.y);
    }

    void endWith(const TypeDef& type, const Details& details)
    {
        m_xml.attribute("type", type.name);
        endWith(details);
    }

    void endWith(const Details& details)
    {
        if (const QStringView id = QStringView(details.id).trimmed(); !id.isEmpty())
            m_xml.attribute("id", id);
        endWith(details.params, details.contents);
    }

    void endWith(const Params& params, const QList<Content>& contents)
    {
        for (const Params::Entry& entry : params.entries()) {
            m_xml.begin("param");
            m_xml.attribute("name", entry.name);
            m_xml.endWithText(toText(entry.value));
        }
        for (const Content& content : contents) {
            m_xml.begin("item");
            m_xml.attribute("type", m_catalogs.items[content.type].name);
            endWith(content.params, content.contents);
        }
        m_xml.end();
    }

    const Dungeon& m_dungeon;
    const Catalogs& m_catalogs;
    XmlWriter m_xml;
};

Status writeDungeonFile(const Dungeon& dungeon, const QString& path)
{
    return writeFile(path, [&](QIODevice& file) -> Status {
        DungeonWriter(dungeon).write(path, file);
        if (file.pos() > limits::fileBytes)
            return FileError{path, 0,
                             DungeonWriter::tr("it would be over the limit of %1 MB").arg(limits::fileBytes >> 20)};
        return Done{};
    });
}

} // namespace

QString whyUnloadable(const Dungeon& dungeon)
{
    QSet<QString> names;
    qint64 tiles = 0;
    for (const Level& level : dungeon.levels) {
        const QString key = nameKey(XmlWriter::storable(level.name));
        if (key.isEmpty() || names.contains(key))
            return DungeonWriter::tr("the level %1 needs a name of its own").arg(inQuotes(level.name));
        names.insert(key);
        if (std::max(level.width(), level.height()) > limits::levelSide)
            return DungeonWriter::tr("a level is over the limit of %1 x %1 tiles").arg(limits::levelSide);
        tiles += qint64{level.width()} * level.height();
    }
    if (dungeon.levels.size() > limits::levels)
        return DungeonWriter::tr("the dungeon is over the limit of %1 levels").arg(limits::levels);
    if (tiles > limits::tiles)
        return DungeonWriter::tr("the dungeon is over the limit of %1 tiles in all").arg(limits::tiles);
    if (!dungeon.levels[dungeon.start.place.level].contains(dungeon.start.place.tile))
        return DungeonWriter::tr("the start is outside its level");
    return {};
}

QByteArray writeDungeon(const Dungeon& dungeon, const QString& path)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    DungeonWriter(dungeon).write(path, buffer);
    return buffer.data();
}

Status saveDungeon(const Dungeon& dungeon, const QString& path)
{
    if (const QString reason = whyUnloadable(dungeon); !reason.isEmpty())
        return FileError{path, 0, reason};
    return withFilesOnDisk(dungeon, path, [&](const Dungeon& onDisk) { return writeDungeonFile(onDisk, path); });
}

} // namespace dm
