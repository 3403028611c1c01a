#include "common/io/DungeonFile.h"
#include "editor/bench/Benches.h"
#include "editor/bench/FullLevel.h"
#include "editor/bench/stalls/Tours.h"

#include <QTemporaryDir>
#include <QTextStream>

namespace dm::editor {
namespace {

Status saveFullLevels(const Grounds& grounds, int levels)
{
    Result<Dungeon> dungeon = fullLevels(grounds.catalogs, limits::levelSide, levels);
    if (!dungeon)
        return dungeon.error();
    dungeon->hasHints = true;
    if (const QDir folder = QFileInfo(grounds.path).dir(); folder.mkdir("catalogs"))
        dungeon->catalogFolder = folder.filePath("catalogs");
    return saveDungeon(*dungeon, grounds.path);
}

} // namespace

Status benchStalls(const std::shared_ptr<const Renderer>& renderer, const Catalogs& catalogs, int levels,
                   const QStringList& parts)
{
    const QTemporaryDir folder;
    const Grounds grounds{renderer, catalogs, folder.filePath("full.dungeon"), parts};
    if (Status saved = saveFullLevels(grounds, levels); !saved)
        return saved;
    QTextStream(stdout) << QString("%1%2").arg("silent", 48).arg("whole", 8) << Qt::endl;
    tourEditor(grounds);
    for (const auto& [part, tour] :
         {std::pair("game", &tourGame), {"exchange", &tourExchange}, {"types", &tourOwnTypes}}) {
        if (grounds.includes(part))
            tour(grounds);
    }
    return Done{};
}

} // namespace dm::editor
