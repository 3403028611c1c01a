#include "common/base/Discard.h"
#include "common/io/Formats.h"
#include "game/save/SaveFile.h"
#include "tools/cli/Subcommand.h"

#include <QJsonArray>

namespace dm::cli {
namespace {

/// From `--rock` and `--rails`, each a list such as "3,7-12".
Result<tiled::Uses> usesOf(const Request& request)
{
    constexpr quint32 longestRange = 100000;
    tiled::Uses uses;
    for (const auto& [option, use] : {std::pair("rock", tiled::Use::Rock), {"rails", tiled::Use::Rails}}) {
        for (const QString& range : request.options.values(option).join(',').split(',', Qt::SkipEmptyParts)) {
            const quint32 first = range.section('-', 0, 0).toUInt();
            const quint32 last = range.contains('-') ? range.section('-', 1).toUInt() : first;
            if (first == 0 || last < first || last - first > longestRange)
                return FileError{
                    {},
                    0,
                    Tool::tr("--%1 takes the gids of tiles, such as 3,7-12, and not %2").arg(option, inQuotes(range))};
            for (quint32 step = 0; step <= last - first; ++step)
                uses.insert(first + step, use);
        }
    }
    return uses;
}

Result<Import> readInput(const Request& request)
{
    const QString& path = request.files.first();
    const Result<tiled::Uses> uses = usesOf(request);
    if (!uses)
        return uses.error();
    if (!uses->isEmpty() && !isTiledMap(path))
        return FileError{path, 0, Tool::tr("--rock and --rails are for Tiled maps")};
    if (isSaveFile(path)) {
        const Result<Dungeon> saved = request.dungeon();
        return saved ? Result<Import>({*saved}) : saved.error();
    }
    return formatOf(path) ? importDungeon(path, request.builtIn, *uses) : cannotRead(path);
}

Result<ExportOptions> exportOptionsOf(const Request& request, const Dungeon& dungeon)
{
    ExportOptions options{request.options.isSet("force")};
    if (!request.options.isSet("level"))
        return options;
    if (const Status isPicture = expectExtension(request.files.last(), "png"); !isPicture)
        return FileError{request.files.last(), 0, Tool::tr("--level is for pictures")};
    options.level = dungeon.levelNamed(request.options.value("level"));
    if (!options.level)
        return FileError{request.files.first(), 0,
                         Tool::tr("there is no level called %1").arg(inQuotes(request.options.value("level")))};
    return options;
}

QJsonObject reportToJson(const Report& report, const Dungeon& dungeon)
{
    QJsonArray notes;
    for (const Report::Note& note : report.notes()) {
        QJsonArray places;
        for (const auto& [level, tile] : note.places)
            places.append(QJsonObject{{"level", dungeon.levels[level].name}, {"x", tile.x}, {"y", tile.y}});
        notes.append(QJsonObject{{"kind", nameOf(note.kind)}, {"message", note.message}, {"places", places}});
    }
    return {{"notes", notes}};
}

Result<Answer> convert(const Request& request)
{
    Result<Import> read = readInput(request);
    if (!read)
        return read.error();
    auto& [dungeon, report] = *read;
    const Result<ExportOptions> options = exportOptionsOf(request, dungeon);
    if (!options)
        return options.error();
    const QString& path = request.files.last();
    const Result<Export> written =
        exportDungeon(dungeon, path, request.builtIn, ArtLibrary(request.dataFolder), *options);
    if (!written)
        return written.error();
    if (!written->isWritten) {
        return FileError{path, 0,
                         Tool::tr("not written, because the dungeon has errors; mend them, or give --force\n") +
                             written->report.lines(dungeon).join('\n')};
    }
    report += written->report;
    leaveToTheSystem(dungeon);
    if (request.wantsJson())
        return Answer::json(reportToJson(report, dungeon));
    return report.isEmpty() ? Answer() : Answer::lines(report.lines(dungeon));
}

} // namespace

Subcommand convertCommand()
{
    return {"convert",
            Tool::tr("Write a dungeon in another format, or again in its canonical form."),
            {{"IN", Tool::tr("A .dungeon, .dmpack, .dmsave, .tmx, .tmj, .json or .dat file.")},
             {"OUT", Tool::tr("A .dungeon, .dmpack, .tmx, .tmj, .json, .h or .png file. It may be IN.")}},
            {{"rock", Tool::tr("Of a Tiled map, the tiles that are rock, such as 3,7-12."), "GIDS"},
             {"rails", Tool::tr("Of a Tiled map, the tiles that are rails."), "GIDS"},
             {"level", Tool::tr("The one level that a picture shows."), "NAME"},
             {"force", Tool::tr("Write a pack even if the dungeon has errors.")},
             jsonOption()},
            convert};
}

} // namespace dm::cli
