#include "game/save/OwnFiles.h"

#include "common/art/SpriteSheet.h"
#include "common/base/Files.h"
#include "common/catalog/Catalogs.h"

#include <QCoreApplication>
#include <QImageReader>
#include <QSet>
#include <QXmlStreamReader>
#include <algorithm>

namespace dm {
namespace {

bool staysInside(const QString& path)
{
    const auto isPlain = [](const QString& part) { return !part.isEmpty() && part != "." && part != ".."; };
    return !path.contains('\\') && std::ranges::all_of(path.split('/'), isPlain);
}

bool isPictureOrSound(const QFileInfo& file)
{
    return file.isFile() && (sameName(file.suffix(), u"wav") || QImageReader(file.filePath()).canRead());
}

/// Takes every picture or sound whose name a catalog or a sheet mentions anywhere, so it need not know their elements.
class Gatherer {
    Q_DECLARE_TR_FUNCTIONS(Gatherer)

public:
    explicit Gatherer(const QString& folder) : m_folder(folder) {}

    Result<OwnFiles> gather() &&
    {
        const Catalogs kinds;
        forEachCatalog(kinds, [&](const QString& kind, const auto& /*catalog*/) {
            for (const QString& name : m_folder.entryList({kind + ".xml"}, QDir::Files))
                noteMentions(take(name));
        });
        takeSheets();
        takeMentioned();
        if (m_room < 0 || m_contents.size() > limits::ownFiles) {
            return FileError{m_folder.path(), 0,
                             tr("the dungeon's own files are over the limit of %1 MB or %2 files")
                                 .arg(limits::ownFileBytes >> 20)
                                 .arg(limits::ownFiles)};
        }
        return rooted();
    }

private:
    /// A file that cannot be read is as missing from the save as it is from the game.
    QByteArray take(const QString& name)
    {
        if (!m_contents.contains(name)) {
            m_room -= QFileInfo(m_folder, name).size();
            if (m_room < 0)
                return {};
            if (const auto bytes = readFile(m_folder.filePath(name), limits::ownFileBytes))
                m_contents.insert(name, *bytes);
        }
        return m_contents.value(name);
    }

    void noteMentions(const QByteArray& catalog)
    {
        for (QXmlStreamReader xml(catalog); !xml.atEnd(); xml.readNext()) {
            m_mentions.insert(xml.text().trimmed().toString());
            for (const QXmlStreamAttribute& attribute : xml.attributes())
                m_mentions.insert(attribute.value().trimmed().toString());
        }
    }

    void takeSheets()
    {
        for (const QString& name : m_folder.entryList({"*.json"}, QDir::Files)) {
            const auto bytes = readFile(m_folder.filePath(name), limits::ownFileBytes);
            if (const auto sheet = bytes ? SpriteSheet::fromJson(*bytes, name) : bytes.error()) {
                take(name);
                m_mentions.insert(sheet->source.trimmed());
            }
        }
    }

    void takeMentioned()
    {
        QSet<QString> keys;
        for (QString path : std::as_const(m_mentions)) {
            keys << nameKey(path) << nameKey(QFileInfo(path).completeBaseName());
            path.replace('\\', '/');
            if (QDir::isRelativePath(path) && isPictureOrSound(QFileInfo(m_folder, path)))
                take(QDir::cleanPath(path));
        }
        for (const QFileInfo& file : m_folder.entryInfoList(QDir::Files)) {
            if (keys.contains(nameKey(file.completeBaseName())) && isPictureOrSound(file))
                take(file.fileName());
        }
    }

    /// The root is as many folders up as the furthest path climbs.
    OwnFiles rooted() const
    {
        qsizetype climb = 1;
        for (const QString& name : m_contents.keys())
            climb = std::max(climb, name.split('/').count(".."));
        QStringList parts = m_folder.path().replace('\\', '_').split('/', Qt::SkipEmptyParts);
        while (parts.size() < climb)
            parts.prepend("root");
        OwnFiles files{parts.last(climb).join('/'), {}};
        for (const auto& [name, bytes] : m_contents.asKeyValueRange()) {
            if (const QString path = QDir::cleanPath(files.catalogFolder + '/' + name); staysInside(path))
                files.contents.insert(path, bytes);
        }
        return files;
    }

    QDir m_folder;
    QSet<QString> m_mentions;
    QMap<QString, QByteArray> m_contents; ///< By their path from the folder.
    qint64 m_room = limits::ownFileBytes;
};

} // namespace

Result<OwnFiles> OwnFiles::gather(const QString& folder)
{
    return folder.isEmpty() ? OwnFiles() : Gatherer(folder).gather();
}

Status OwnFiles::unpack(const QString& root) const
{
    for (const QString& path : contents.keys() + QStringList{catalogFolder}) {
        if (!staysInside(path))
            return FileError{{}, 0, Gatherer::tr("the file name %1 leads out of its folder").arg(inQuotes(path))};
    }
    if (const QString folder = root + '/' + catalogFolder; !QDir().mkpath(folder))
        return FileError{folder, 0, Gatherer::tr("this folder cannot be made")};
    for (const auto& [name, bytes] : contents.asKeyValueRange()) {
        const QString path = root + '/' + name;
        QDir().mkpath(QFileInfo(path).path());
        if (Status written = writeFile(path, bytes); !written)
            return written;
    }
    return Done{};
}

} // namespace dm
