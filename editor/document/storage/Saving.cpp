#include "editor/document/storage/Saving.h"

#include "common/io/DungeonFile.h"
#include "common/io/OwnFiles.h"

namespace dm::editor {
namespace {

bool isAmongTheProgramsData(const QString& path, const Result<QString>& data = findDataFolder())
{
    return data && !path.isEmpty() && (folderOf(path).path() + '/').startsWith(*data + '/');
}

} // namespace

bool isInstalled(const QString& path, const Result<QString>& data)
{
    return isAmongTheProgramsData(path, data) && !QFileInfo::exists(*data + "/data.pro");
}

bool isOutOfBounds(const QString& path)
{
    const QFileInfo folder(QFileInfo(path).path());
    return isInstalled(path) || (folder.exists() && !folder.isWritable());
}

Result<IndexedDungeon> loadIndexed(const QString& path, const Catalogs& builtIn)
{
    const Result<Dungeon> dungeon = loadDungeon(path, builtIn);
    return dungeon ? Result<IndexedDungeon>(IndexedDungeon(*dungeon)) : dungeon.error();
}

ArtFolder ownArtOf(const Dungeon& dungeon)
{
    return ArtFolder::readFor(dungeon.catalogs, dungeon.catalogFolder);
}

Result<Location> saveForAuthor(Dungeon dungeon, const QString& path)
{
    if (isAmongTheProgramsData(dungeon.catalogFolder.path()) && !isAmongTheProgramsData(path)) {
        const Result<OwnFiles> files = OwnFiles::gather(dungeon);
        const Result<Location> held = files ? files->hold(path) : files.error();
        if (!held)
            return held.error();
        dungeon.catalogFolder = *held;
    }
    Location named;
    const Status saved = withFilesOnDisk(dungeon, path, [&](const Dungeon& onDisk) {
        named = onDisk.catalogFolder;
        return saveDungeon(onDisk, path);
    });
    return saved ? Result<Location>(named) : saved.error();
}

} // namespace dm::editor
