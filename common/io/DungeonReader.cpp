#include "common/base/Files.h"
#include "common/io/DungeonFile.h"
#include "common/io/LevelReader.h"

#include <QSet>

namespace dm {
namespace {

class DungeonReader {
    Q_DECLARE_TR_FUNCTIONS(DungeonReader)

public:
    DungeonReader(XmlReader& xml, Location path, const Catalogs& builtIn) : m_xml(xml), m_path(std::move(path))
    {
        m_dungeon.catalogs = builtIn;
    }

    Result<Dungeon> read() &&
    {
        if (m_xml.nextChild())
            readRoot();
        m_xml.readEmpty();
        if (const std::optional<FileError>& fault = m_xml.fault())
            return *fault;
        return std::move(m_dungeon);
    }

private:
    void readRoot()
    {
        const int rootLine = m_xml.line();
        readHeading();
        while (m_xml.nextChild()) {
            if (m_xml.isAt(u"level"))
                readLevel();
            else if (m_xml.isAt(u"start"))
                readStart();
            else if (m_xml.isAt(u"wire"))
                readWire();
            else
                m_xml.failUnexpectedElement();
        }
        for (std::future<Level>& level : m_levels)
            m_dungeon.levels.append(level.get());
        if (m_dungeon.levels.isEmpty())
            m_xml.fail(rootLine, tr("the dungeon has no <level>"));
        if (m_startLine == 0)
            m_xml.fail(rootLine, tr("the dungeon has no <start>"));

        placeStart();
    }

    void readHeading()
    {
        if (!m_xml.isAt(u"dungeon"))
            m_xml.fail(tr("this is not a dungeon: its root element is not <dungeon>"));
        // A newer file may have attributes that are unknown here, so its format is looked at first.
        if (const QString format = m_xml.required(u"format").trimmed(); format.toDouble() > dungeonFormat) {
            m_xml.fail(tr("this file is in format %1 and this program reads format %2; update DungeonMaster to open it")
                           .arg(format, QString::number(dungeonFormat)));
        }
        m_xml.number(u"format", 1, dungeonFormat);
        m_xml.allowOnly({u"format", u"name", u"catalogs", u"hints"});
        m_dungeon.hasHints = readFlag(u"hints", false);
        m_dungeon.name = m_xml.optional(u"name");
        if (const QString folder = m_xml.optional(u"catalogs"); !folder.isEmpty() && !m_xml.hasFailed())
            readCatalogs(folder);
    }

    void readCatalogs(const QString& folder)
    {
        const Location own = m_path.beside(folder);
        if (!own.isFolder() && own.isHeld())
            m_xml.fail(tr("its catalogs folder %1 is missing, or outside the save or pack").arg(inQuotes(folder)));
        else if (!own.isFolder())
            m_xml.fail(tr("its catalogs folder is missing: %1").arg(own.path()));
        else if (const Status adopted = adoptCatalogs(m_dungeon, own); !adopted)
            m_xml.fail(adopted.error());
    }

    void readLevel()
    {
        const int line = m_xml.line();
        m_xml.allowOnly({u"name", u"wallset", u"offsetx", u"offsety", u"automap", u"light", u"ambience"});
        const QString name = m_xml.required(u"name");
        const QString wallSet = m_xml.optional(u"wallset").trimmed();
        const TilePos offset{readOffset(u"offsetx"), readOffset(u"offsety")};
        const bool hasAutomap = readFlag(u"automap", true);
        const int light = m_xml.has(u"light") ? m_xml.number(u"light", 0, 100) : 100;
        const QString ambience = m_xml.optional(u"ambience").trimmed();
        if (std::ssize(m_levels) == limits::levels)
            m_xml.fail(tr("the dungeon is over the limit of %1 levels").arg(limits::levels));
        if (m_levelKeys.contains(nameKey(name)))
            m_xml.fail(tr("there is already a level called %1").arg(inQuotes(name)));
        m_levelKeys.insert(nameKey(name));
        if (!m_xml.nextChild() || !m_xml.isAt(u"plan"))
            m_xml.fail(line, tr("a <level> must begin with its <plan>"));

        std::optional<Plan> plan = Plan::read(m_xml);
        if (!plan)
            return;
        const qint64 tiles = qint64{plan->width()} * plan->height();
        m_tileCount += tiles;
        if (m_tileCount > limits::tiles) {
            m_xml.fail(line, tr("the dungeon is over the limit of %1 tiles in all").arg(limits::tiles));
            return;
        }
        LevelDraft draft = LevelReader(m_xml, m_dungeon.catalogs, *std::move(plan)).read();
        if (m_xml.hasFailed())
            return;
        const WallSetType* declared = m_dungeon.catalogs.wallSets.find(wallSet);
        const SoundType* sound = m_dungeon.catalogs.sounds.find(ambience);
        const auto build = [=, walls = declared ? declared->name : wallSet,
                            air = sound ? sound->name : ambience](LevelDraft said) {
            Level level = std::move(said).build(name);
            level.wallSet = walls;
            level.offset = offset;
            level.hasAutomap = hasAutomap;
            level.light = light;
            level.ambience = air;
            return level;
        };
        m_levels.push_back(std::async(launchFor(tiles), build, std::move(draft)));
    }

    bool readFlag(QStringView attribute, bool otherwise)
    {
        const QString word = m_xml.optional(attribute);
        if (m_xml.has(attribute) && !sameName(word, u"true") && !sameName(word, u"false"))
            m_xml.fail(tr("%1 must be true or false, not %2").arg(attribute, inQuotes(word)));
        return m_xml.has(attribute) ? sameName(word, u"true") : otherwise;
    }

    int readOffset(QStringView attribute)
    {
        return m_xml.has(attribute) ? m_xml.number(attribute, -limits::levelOffset, limits::levelOffset) : 0;
    }

    void readStart()
    {
        if (m_startLine != 0)
            m_xml.fail(tr("line %1 already gives the start").arg(m_startLine));
        m_startLine = m_xml.line();
        m_xml.allowOnly({u"level", u"x", u"y", u"facing"});
        m_startLevel = m_xml.required(u"level");
        m_dungeon.start.place.tile = {m_xml.number(u"x", 0, limits::levelSide - 1),
                                      m_xml.number(u"y", 0, limits::levelSide - 1)};
        if (m_xml.has(u"facing"))
            m_dungeon.start.facing = readDirection(m_xml, u"facing");
        m_xml.readEmpty();
    }

    void placeStart()
    {
        const std::optional<int> index = m_dungeon.levelNamed(m_startLevel);
        if (!index) {
            m_xml.fail(m_startLine, tr("the start is on %1, but there is no such level").arg(inQuotes(m_startLevel)));
            return;
        }
        m_dungeon.start.place.level = *index;
        if (const Level& level = m_dungeon.levels[*index]; !level.contains(m_dungeon.start.place.tile)) {
            m_xml.fail(m_startLine,
                       tr("the start is outside its level of %1 x %2 tiles").arg(level.width()).arg(level.height()));
        }
    }

    void readWire()
    {
        m_xml.allowOnly({u"from", u"event", u"to", u"action", u"delay"});
        Wire wire{m_xml.required(u"from").trimmed(), nameKey(m_xml.required(u"event")), m_xml.required(u"to").trimmed(),
                  nameKey(m_xml.required(u"action"))};
        if (m_xml.has(u"delay"))
            wire.delay = m_xml.number(u"delay", 0, std::numeric_limits<int>::max());
        m_dungeon.wires.append(std::move(wire));
        m_xml.readEmpty();
    }

    XmlReader& m_xml;
    Location m_path;
    Dungeon m_dungeon;

    std::vector<std::future<Level>> m_levels; ///< A large one is built by another thread while the next is read.
    QSet<QString> m_levelKeys;
    qint64 m_tileCount = 0;
    QString m_startLevel;
    int m_startLine = 0;
};

} // namespace

Status adoptCatalogs(Dungeon& dungeon, const Location& folder)
{
    Result<Catalogs> catalogs = overlayCatalogs(dungeon.catalogs, folder);
    if (!catalogs)
        return catalogs.error();
    dungeon.catalogs = *std::move(catalogs);
    dungeon.catalogFolder = folder;
    return Done{};
}

Result<Dungeon> readDungeon(const QByteArray& bytes, const Location& path, const Catalogs& builtIn)
{
    XmlReader xml(bytes, path.path());
    return DungeonReader(xml, path, builtIn).read();
}

Result<Dungeon> loadDungeon(const QString& path, const Catalogs& builtIn)
{
    QFile file(path);
    if (const Status opened = openToRead(file, limits::fileBytes); !opened)
        return opened.error();
    XmlReader xml(file, path);
    return DungeonReader(xml, path, builtIn).read();
}

} // namespace dm
