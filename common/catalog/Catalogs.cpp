#include "common/catalog/Catalogs.h"

#include "common/base/Files.h"
#include "common/catalog/CatalogFile.h"
#include "common/catalog/play/PlayReader.h"

#include <QDir>
#include <future>
#include <map>
#include <memory>

namespace dm {
namespace {

struct CatalogLoader {
    Q_DECLARE_TR_FUNCTIONS(CatalogLoader)
};

/// Enters the file's names and aliases. An entry that is there already keeps its id and its spelling.
template <typename Type>
void declareNames(CatalogFile& file, Catalog<Type>& catalog)
{
    QSet<int> declared;
    for (const QDomElement& entry : file.entries()) {
        QStringList names = file.namesOf(entry);
        const Type* before = catalog.find(names.first());
        if (!before && catalog.isFull())
            file.fail(entry, CatalogLoader::tr("this is over the limit of %1 types").arg(Catalog<Type>::maxTypes));
        Type type = before ? *before : Type();
        if (!before)
            type.name = names.first();
        for (const QString& alias : names.sliced(1)) {
            const Type* owner = catalog.find(alias);
            if (!owner)
                type.aliases.append(alias);
            else if (owner != before)
                file.fail(entry, CatalogLoader::tr("the alias %1 is taken").arg(inQuotes(alias)));
        }
        if (file.fault())
            return;
        const int index = catalog.put(std::move(type)).index;
        if (declared.contains(index))
            file.fail(entry, CatalogLoader::tr("%1 is declared twice").arg(inQuotes(names.first())));
        declared.insert(index);
    }
}

template <typename Type>
void readEntries(CatalogFile& file, Catalog<Type>& catalog, const Catalogs& catalogs)
{
    for (const QDomElement& entry : file.entries()) {
        Type type = *catalog.find(file.namesOf(entry).first());
        file.read(entry, type, catalogs);
        if constexpr (requires(PlayReader reader) { reader.read(entry, type); })
            PlayReader(file, catalogs).read(entry, type);
        catalog.put(std::move(type));
    }
}

/// Returns its fault, or else what was left unread in it, and frees it.
Result<QList<FileError>> finish(std::unique_ptr<CatalogFile> file)
{
    if (const std::optional<FileError>& fault = file->fault())
        return *fault;
    return file->unread();
}

/// The XML files whose names are no catalog's, such as "monster.xml".
QList<FileError> strayFiles(const Catalogs& catalogs, const Location& folder)
{
    QStringList known;
    forEachCatalog(catalogs, [&](const QString& kind, const auto& /*catalog*/) { known << kind + ".xml"; });
    const QString cause =
        CatalogLoader::tr("this file is ignored, because a catalog is called one of: %1").arg(known.join(", "));
    QList<FileError> strays;
    for (const QString& name : folder.files({"*.xml", "*.xml.txt"})) {
        if (!known.contains(name, Qt::CaseInsensitive))
            strays.append({(folder / name).path(), 0, cause});
    }
    return strays;
}

Result<Catalogs> readFolder(Catalogs catalogs, const Location& folder, const Location& imageFolder,
                            const CatalogTexts& drafts = {})
{
    // A save may hold the catalogs of a dungeon whose folder was empty.
    if (drafts.isEmpty() && !folder.isFolder() && !folder.isHeld())
        return FileError{folder.path(), 0, CatalogLoader::tr("this catalogs folder is missing or cannot be read")};

    const QStringList files = folder.files({"*.xml"});
    const auto namesOf = [&files](const QString& kind) {
        QStringList names = files;
        names.removeIf([&kind](const QString& name) { return name.compare(kind + ".xml", Qt::CaseInsensitive) != 0; });
        return names;
    };
    std::map<QString, std::future<std::unique_ptr<CatalogFile>>> parsed;
    forEachCatalog(catalogs, [&](const QString& kind, const auto& /*catalog*/) {
        const QStringList names = namesOf(kind);
        if (names.isEmpty() && !drafts.contains(kind))
            return;
        const Location source = folder / (names.isEmpty() ? kind + ".xml" : names.last());
        const Result<QByteArray> bytes = drafts.contains(kind) ? drafts[kind] : source.read(maxCatalogBytes);
        parsed[kind] = std::async(
            std::launch::async, [=] { return std::make_unique<CatalogFile>(source.path(), bytes, kind, imageFolder); });
    });

    // Every name is entered before any entry is read, because a default may name an entry of any catalog.
    std::map<QString, std::unique_ptr<CatalogFile>> opened;
    forEachCatalog(catalogs, [&](const QString& kind, auto& catalog) {
        if (!parsed.contains(kind))
            return;
        CatalogFile& file = *(opened[kind] = parsed[kind].get());
        declareNames(file, catalog);
        if (const QStringList names = namesOf(kind); names.size() > 1)
            file.fail({}, CatalogLoader::tr("%1 is beside it; keep one of the two").arg(names.first()));
    });
    std::map<QString, std::future<Result<QList<FileError>>>> unread;
    forEachCatalog(catalogs, [&](const QString& kind, auto& catalog) {
        if (!opened.contains(kind))
            return;
        std::unique_ptr<CatalogFile>& file = opened[kind];
        if (!file->fault())
            readEntries(*file, catalog, catalogs);
        unread[kind] = std::async(std::launch::async, finish, std::move(file));
    });

    for (auto& [kind, closing] : unread) {
        const Result<QList<FileError>> ignored = closing.get();
        if (!ignored)
            return ignored.error();
        catalogs.ignored += *ignored;
    }
    catalogs.ignored += strayFiles(catalogs, folder);
    return catalogs;
}

template <typename Type, typename Behaviour>
Type plainType(const QString& name, Behaviour behaviour)
{
    Type type;
    type.name = name;
    type.behaviour = behaviour;
    return type;
}

} // namespace

const TypeDef& markerType()
{
    static const TypeDef type = [] {
        ParamDef note;
        note.name = "Note";
        note.hint = CatalogLoader::tr("The author's own words. Players never see them.");
        TypeDef marker;
        marker.name = "Marker";
        marker.params = {note};
        return marker;
    }();
    return type;
}

Result<Catalogs> loadBuiltInCatalogs(const QString& dataFolder)
{
    Catalogs catalogs;
    catalogs.tiles.put(plainType<TileType>("Empty", TileBehaviour::Rock));
    catalogs.tiles.put(plainType<TileType>("Ground", TileBehaviour::Floor));
    catalogs.walls.put(plainType<WallType>("Nothing", WallBehaviour::Open));
    catalogs.walls.put(plainType<WallType>("Simple", WallBehaviour::Solid));
    Result<Catalogs> builtIn = readFolder(std::move(catalogs), Location(dataFolder) / "catalogs", {});
    if (builtIn) {
        forEachCatalog(*builtIn, [&all = *builtIn](const char* /*kind*/, const auto& catalog) {
            for (const TypeDef& type : catalog.types()) {
                if (type.mechanism != MechanismKind::None)
                    all.standards[type.mechanism].append(type);
            }
        });
    }
    return builtIn;
}

Result<Catalogs> overlayCatalogs(Catalogs base, const Location& folder, const CatalogTexts& drafts)
{
    return readFolder(std::move(base), folder, folder.isHeld() ? folder : QDir(folder.path()).absolutePath(), drafts);
}

} // namespace dm
