#include "common/base/Files.h"
#include "common/io/DungeonFile.h"
#include "game/save/SaveFile.h"
#include "tools/cli/Subcommand.h"

namespace dm::cli {
namespace {

/// A saved game's own catalogs go into a new folder beside `path`.
Result<Dungeon> extractDungeon(const Request& request, const QString& path)
{
    const Result<Game> game = request.game();
    if (!game)
        return game.error();
    Dungeon dungeon = game->world().dungeon();
    if (dungeon.catalogFolder.isEmpty())
        return dungeon;
    const QString root = folderOf(path).filePath(QFileInfo(path).completeBaseName() + "-files");
    if (!QDir().mkdir(root))
        return FileError{root, 0, Tool::tr("the dungeon's catalogs need this folder, which exists or cannot be made")};
    if (const Status unpacked = game->bundle.files->unpack(root); !unpacked)
        return unpacked.error();
    dungeon.catalogFolder = root + '/' + game->bundle.files->catalogFolder;
    return dungeon;
}

Result<Answer> convert(const Request& request)
{
    const bool isSave = isSaveFile(request.files.first());
    for (const QString& path : request.files.sliced(isSave ? 1 : 0)) {
        if (const Status known = expectExtension(path, "dungeon"); !known)
            return known.error();
    }
    const Result<Dungeon> dungeon = isSave ? extractDungeon(request, request.files.last()) : request.dungeon();
    if (!dungeon)
        return dungeon.error();
    if (const Status saved = saveDungeon(*dungeon, request.files.last()); !saved)
        return saved.error();
    return Answer{};
}

} // namespace

Subcommand convertCommand()
{
    return {"convert",
            Tool::tr("Write a dungeon again in its canonical form."),
            {{"IN", Tool::tr("The .dungeon file to read, or a saved game (.dmsave).")},
             {"OUT", Tool::tr("The .dungeon file to write. It may be IN.")}},
            {},
            convert};
}

} // namespace dm::cli
