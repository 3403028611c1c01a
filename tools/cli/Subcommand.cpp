#include "tools/cli/Subcommand.h"

#include "common/io/Formats.h"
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
    if (isSaveFile(files.first())) {
        const Result<Game> saved = game();
        return saved ? Result<Dungeon>(saved->world().dungeon()) : saved.error();
    }
    const Result<Import> read = importDungeon(files.first(), builtIn);
    return read ? Result<Dungeon>(read->dungeon) : read.error();
}

Result<Game> Request::game() const
{
    return openGame(files.first(), builtIn);
}

Argument dungeonArgument()
{
    return {"FILE", Tool::tr("A .dungeon file, a saved game (.dmsave), or anything else that convert reads.")};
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
