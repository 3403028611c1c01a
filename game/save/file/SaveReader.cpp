#include "common/base/Discard.h"
#include "common/base/Files.h"
#include "common/base/Task.h"
#include "common/base/XmlReader.h"
#include "common/io/DungeonFile.h"
#include "common/io/Formats.h"
#include "game/save/SaveFile.h"
#include "game/save/file/ChartXml.h"
#include "game/save/file/Digest.h"
#include "game/save/file/StateXml.h"

#include <QRegularExpression>

namespace dm {
namespace {

class SaveReader {
    Q_DECLARE_TR_FUNCTIONS(SaveReader)

public:
    SaveReader(const QByteArray& bytes, const QString& path) : m_xml(bytes, path)
    {
        readHeading(bytes, path);
        readLabel();
    }

    Result<SaveLabel> label() const
    {
        if (const std::optional<FileError>& fault = m_xml.fault())
            return *fault;
        return m_label;
    }

    Result<Game> game(const Catalogs& builtIn) &&
    {
        Game game;
        m_xml.nextChild();
        Catalogs catalogs = builtIn;
        Location catalogFolder;
        if (m_xml.isAt(u"files")) {
            catalogFolder = readFiles(game.bundle);
            if (!m_xml.hasFailed())
                catalogs = valueOf(overlayCatalogs(builtIn, catalogFolder), tr("its catalogs"));
            m_xml.nextChild();
        }
        readWorld(game.bundle, catalogs, catalogFolder);
        m_xml.nextChild();
        if (expect(u"state"))
            game.state = readState(m_xml, game.world(), m_format);
        m_xml.nextChild();
        if (m_xml.isAt(u"chart") && !m_xml.hasFailed()) {
            game.chart = readChart(m_xml, game.world().dungeon());
            m_xml.nextChild();
        }
        if (expect(u"recording"))
            game.recording = valueOf(parseScript(m_xml.readText().toUtf8(), "script"), tr("its recording"));
        m_xml.readEmpty();
        m_xml.readEmpty();
        if (const std::optional<FileError>& fault = m_xml.fault())
            return *fault;
        return game;
    }

private:
    /// Whether the reader is at this element, and has found no fault so far.
    bool expect(QStringView element)
    {
        if (!m_xml.isAt(element))
            m_xml.fail(tr("<%1> is missing here").arg(element));
        return !m_xml.hasFailed();
    }

    /// A fault in something that the save holds is a fault of the save.
    template <typename T>
    T valueOf(Result<T> result, const QString& what)
    {
        if (result)
            return *std::move(result);
        m_xml.fail(0, tr("%1 cannot be read: %2").arg(what, result.error().message()));
        return {};
    }

    QByteArray readBase64()
    {
        auto bytes =
            QByteArray::fromBase64Encoding(m_xml.readText().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
        if (!bytes)
            m_xml.fail(tr("this is not base64"));
        return *bytes;
    }

    void readHeading(const QByteArray& bytes, const QString& path)
    {
        m_xml.nextChild();
        if (m_xml.isAt(u"dungeon"))
            m_xml.fail(tr("this is a dungeon, not a saved game; its name should end in .dungeon"));
        else if (!m_xml.isAt(u"save"))
            m_xml.fail(tr("this is not a saved game: its root element is not <save>"));
        // A newer file may differ in any other way, so its format is looked at first.
        if (const QString format = m_xml.required(u"format").trimmed(); format.toDouble() > saveFormat) {
            m_xml.fail(tr("this save is in format %1 and this program reads format %2; update DungeonMaster to open it")
                           .arg(format, QString::number(saveFormat)));
        }
        m_format = m_xml.number(u"format", 1, saveFormat);
        if (!m_xml.hasFailed() && !matchesDigest(bytes) && Task::goesOn()) {
            m_xml.fail(0, bytes.right(16).contains("</save>")
                              ? tr("the save is damaged: it has changed since it was written")
                              : tr("the save is damaged: it ends too early, and may have been cut short"));
        }
        if (!Task::goesOn())
            m_xml.fail(Task::cancellation(path));
        m_xml.allowOnly({u"format", u"digest"});
    }

    void readLabel()
    {
        m_xml.nextChild();
        if (!expect(u"label"))
            return;
        m_xml.allowOnly({u"name", u"date", u"dungeon", u"level", u"seconds"});
        m_label = {m_xml.optional(u"name"),
                   QDateTime::fromString(m_xml.optional(u"date"), Qt::ISODateWithMs),
                   m_xml.optional(u"dungeon"),
                   m_xml.optional(u"level"),
                   QImage(),
                   m_xml.number(u"seconds", 0, std::numeric_limits<int>::max())};
        m_label.thumbnail.loadFromData(readBase64(), "PNG");
    }

    /// Returns the folder of the catalogs.
    Location readFiles(Bundle& bundle)
    {
        m_xml.allowOnly({u"catalogs"});
        OwnFiles files{m_xml.required(u"catalogs"), {}};
        while (m_xml.nextChild() && expect(u"file")) {
            m_xml.allowOnly({u"name"});
            const QString name = m_xml.required(u"name");
            files.contents.insert(name, readBase64());
            if (files.contents.size() > limits::ownFiles)
                m_xml.fail(tr("it is over the limit of %1 files").arg(limits::ownFiles));
        }
        if (m_xml.hasFailed())
            return {};
        bundle.files = files;
        return valueOf(files.hold("files"), tr("its files"));
    }

    void readWorld(Bundle& bundle, const Catalogs& catalogs, const Location& catalogFolder)
    {
        if (!expect(u"dungeon"))
            return;
        m_xml.allowOnly({u"origin"});
        bundle.origin = m_xml.required(u"origin");
        // It becomes part of the names of files.
        if (static const QRegularExpression hex(R"(\A[0-9a-f]{16}\z)"); !hex.match(bundle.origin).hasMatch())
            m_xml.fail(tr("origin must be 16 hex digits"));
        // Nothing is beside it, so it cannot name catalogs outside the save.
        const Location alone = Location::holding("save", {}) / "dungeon";
        Dungeon dungeon = valueOf(readDungeon(m_xml.readText().toUtf8(), alone, catalogs), tr("its dungeon"));
        dungeon.catalogFolder = catalogFolder;
        if (!m_xml.hasFailed())
            bundle.world = makeDiscardable<const World>(std::move(dungeon));
    }

    XmlReader m_xml;
    int m_format = saveFormat;
    SaveLabel m_label;
};

} // namespace

Result<Game> readGame(const QByteArray& bytes, const QString& path, const Catalogs& builtIn)
{
    return SaveReader(bytes, path).game(builtIn);
}

Result<Game> loadGame(const QString& path, const Catalogs& builtIn)
{
    const Result<QByteArray> bytes = readFile(path, limits::saveBytes);
    return bytes ? readGame(*bytes, path, builtIn) : bytes.error();
}

Result<SaveLabel> loadLabel(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path, limits::saveBytes);
    return bytes ? SaveReader(*bytes, path).label() : bytes.error();
}

bool isSaveFile(const QString& path)
{
    return sameName(QFileInfo(path).suffix(), u"dmsave");
}

Result<Game> openGame(const QString& path, const Catalogs& builtIn, QStringList* report)
{
    if (isSaveFile(path))
        return loadGame(path, builtIn);
    const Result<Import> read = importDungeon(path, builtIn);
    if (!read)
        return read.error();
    if (report)
        *report = read->report.lines(read->dungeon);
    return Game::startOf(Bundle::of(read->dungeon, path));
}

} // namespace dm
