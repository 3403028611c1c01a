#include "tools/cli/Subcommand.h"

#include "common/io/DungeonFile.h"
#include "game/save/SaveFile.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace dm::cli {

Answer Answer::json(const QJsonObject& object)
{
    return {QJsonDocument(object).toJson()};
}

Answer Answer::lines(const QStringList& text)
{
    return {text.join('\n').toUtf8() + '\n'};
}

Result<Dungeon> Request::dungeon() const
{
    if (!isSaveFile(files.first()))
        return loadDungeon(files.first(), builtIn);
    const Result<Game> saved = game();
    if (!saved)
        return saved.error();
    unpacked = saved->bundle.unpacked;
    return saved->world().dungeon();
}

Result<Game> Request::game() const
{
    return openGame(files.first(), builtIn);
}

Argument dungeonArgument()
{
    return {"FILE", Tool::tr("A .dungeon file, or a saved game (.dmsave).")};
}

QCommandLineOption jsonOption()
{
    return {"json", Tool::tr("Print JSON.")};
}

Status expectExtension(const QString& path, const QString& extension)
{
    if (sameName(QFileInfo(path).suffix(), extension))
        return Done{};
    return FileError{path, 0, Tool::tr("this kind of file is not supported; the name must end in .%1").arg(extension)};
}

QJsonObject poseToJson(const Dungeon& dungeon, Pose pose)
{
    return {{"level", dungeon.levels[pose.place.level].name},
            {"x", pose.place.tile.x},
            {"y", pose.place.tile.y},
            {"facing", nameOf(pose.facing)}};
}

} // namespace dm::cli
