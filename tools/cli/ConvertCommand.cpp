#include "common/io/DungeonFile.h"
#include "tools/cli/Subcommand.h"

namespace dm::cli {
namespace {

Result<Answer> convert(const Request& request)
{
    for (const QString& path : request.files) {
        if (const Status known = expectExtension(path, "dungeon"); !known)
            return known.error();
    }
    const Result<Dungeon> dungeon = request.dungeon();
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
            {{"IN", Tool::tr("The .dungeon file to read.")},
             {"OUT", Tool::tr("The .dungeon file to write. It may be IN.")}},
            {},
            convert};
}

} // namespace dm::cli
