#include "editor/document/clips/Prefabs.h"

#include "common/base/Files.h"

#include <QCollator>
#include <QStandardPaths>
#include <QUrl>
#include <algorithm>

namespace dm::editor {
namespace {

struct Prefabs {
    Q_DECLARE_TR_FUNCTIONS(Prefabs)
};

QFileInfoList dungeonsIn(const QString& folder)
{
    return QDir(folder).entryInfoList({"*.dungeon"}, QDir::Files, QDir::Name);
}

/// Any name makes a file of the folder itself, on any system: what a file's name cannot hold is percent-encoded.
QString fileNameFor(const QString& name)
{
    QString file;
    for (const QChar letter : name) {
        const bool isUnsafe =
            letter < u' ' || QStringView(uR"(/\:*?"<>|%)").contains(letter) || (file.isEmpty() && letter == u'.');
        file += isUnsafe ? QString::asprintf("%%%02X", letter.unicode()) : QString(letter);
    }
    return file + ".dungeon";
}

void addMarker(Level& level, TilePos pos, const QString& id, const QString& note)
{
    Things things = level.things(pos);
    Details& details = things.markers.emplace_back().details;
    details.id = id;
    details.params.set(markerType().params.first(), note);
    level.setThings(pos, things);
}

void markWaysInAndOut(Dungeon& puzzle)
{
    const Place start = puzzle.start.place;
    addMarker(puzzle.levels[start.level], start.tile, "way-in",
              Prefabs::tr("The puzzle begins here. Dig a way to it."));
    int exits = 0;
    for (Level& level : puzzle.levels) {
        level.forEachTile([&](TilePos pos) {
            if (puzzle.catalogs.tiles[level.tile(pos)].behaviour != TileBehaviour::Exit)
                return;
            level.setTile(pos, groundTile);
            addMarker(level, pos, ++exits == 1 ? "way-out" : "way-out" + QString::number(exits),
                      Prefabs::tr("The puzzle ends here. Dig on, or paint an Exit."));
        });
    }
}

} // namespace

Result<Clip> Prefab::load(const Catalogs& catalogs) const
{
    const Result<QByteArray> bytes = readFile(path, limits::fileBytes);
    if (!bytes)
        return bytes.error();
    Result<Clip> clip = readClip(*bytes, path, catalogs);
    if (clip && isPuzzle) {
        markWaysInAndOut(clip->content);
        clip->hasStart = clip->content.start.place.level == 0;
    }
    return clip;
}

QList<Prefab> puzzlePrefabs(const QString& dataFolder)
{
    QList<Prefab> puzzles;
    for (const QFileInfo& file : dungeonsIn(dataFolder + "/dungeons/examples")) {
        const QString words = file.completeBaseName().replace(u'-', u' ');
        puzzles.append({words.left(1).toUpper() + words.mid(1), file.filePath(), true});
    }
    return puzzles;
}

PrefabFolder PrefabFolder::standard()
{
    return PrefabFolder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/prefabs");
}

QList<Prefab> PrefabFolder::prefabs() const
{
    QList<Prefab> found;
    for (const QFileInfo& file : dungeonsIn(m_path))
        found.append({QUrl::fromPercentEncoding(file.completeBaseName().toUtf8()), file.filePath()});
    QCollator order;
    order.setNumericMode(true);
    order.setCaseSensitivity(Qt::CaseInsensitive);
    std::ranges::stable_sort(found, [&order](const Prefab& a, const Prefab& b) { return order(a.name, b.name); });
    return found;
}

Result<Prefab> PrefabFolder::add(const Clip& clip) const
{
    if (!QDir().mkpath(m_path))
        return FileError{m_path, 0, Prefabs::tr("the folder cannot be made")};
    Prefab prefab;
    for (int number = 1; prefab.path.isEmpty() || QFileInfo::exists(prefab.path); ++number)
        prefab = called(Prefabs::tr("Prefab %1").arg(number));
    if (const Status written = writeFile(prefab.path, writeClip(clip)); !written)
        return written.error();
    return prefab;
}

Result<Prefab> PrefabFolder::rename(const Prefab& prefab, const QString& name) const
{
    const Prefab renamed = called(name.trimmed());
    if (renamed.name == prefab.name)
        return prefab;
    if (renamed.name.isEmpty())
        return FileError{prefab.path, 0, Prefabs::tr("a prefab needs a name")};
    const auto hasName = [&](const Prefab& other) { return other.path != prefab.path && sameName(other.name, name); };
    if (std::ranges::any_of(prefabs(), hasName))
        return FileError{prefab.path, 0, Prefabs::tr("another prefab has that name")};
    if (QFile file(prefab.path); !file.rename(renamed.path))
        return FileError{prefab.path, 0, file.errorString()};
    return renamed;
}

Status PrefabFolder::remove(const Prefab& prefab)
{
    if (QFile file(prefab.path); !file.remove())
        return FileError{prefab.path, 0, file.errorString()};
    return Done();
}

Prefab PrefabFolder::called(const QString& name) const
{
    return {name, QDir(m_path).filePath(fileNameFor(name))};
}

} // namespace dm::editor
