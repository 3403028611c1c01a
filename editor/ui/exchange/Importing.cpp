#include "editor/ui/exchange/Importing.h"

#include "common/base/Discard.h"
#include "editor/ui/FileCommands.h"
#include "editor/ui/exchange/ReportWindow.h"
#include "editor/ui/exchange/TileUseDialog.h"
#include "editor/ui/shell/Shell.h"
#include "game/ui/Waiting.h"

#include <QFileInfo>
#include <QMainWindow>

namespace dm::editor {
namespace {

/// Nothing if the author cancels, or if it fails, which they are told.
template <typename Value>
std::optional<Value> waitForImport(const Shell& shell, FileCommands& files, const QString& path,
                                   const std::function<Result<Value>()>& work)
{
    const auto result = waitFor(&shell.window, Shell::tr("Importing %1…").arg(QFileInfo(path).fileName()), work);
    if (result && *result)
        return **result;
    if (result)
        files.report(Shell::tr("The file could not be imported."), result->error());
    return {};
}

std::optional<Import> withTileUses(const Shell& shell, FileCommands& files, const ForeignFile& file)
{
    if (!file.map)
        return file.asItIs;
    const tiled::Map& map = *file.map;
    const auto survey = waitForImport<TileSurvey>(shell, files, file.path,
                                                  [&] { return TileSurvey(map, file.asItIs.dungeon.catalogs); });
    if (!survey)
        return {};
    if (survey->tiles().isEmpty())
        return file.asItIs;
    TileUseDialog dialog(*survey, &shell.window);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return waitForImport<Import>(shell, files, file.path, [&, uses = dialog.uses()] {
        return tiled::importMap(map, shell.workspace.builtIn, uses);
    });
}

} // namespace

Result<ForeignFile> readForeignFile(const QString& path, const Catalogs& builtIn)
{
    if (!isTiledMap(path)) {
        const Result<Import> read = importDungeon(path, builtIn);
        if (!read)
            return read.error();
        return ForeignFile{path, *read};
    }
    const Result<tiled::Map> map = tiled::loadMap(path);
    if (!map)
        return map.error();
    const Result<Import> read = tiled::importMap(*map, builtIn);
    if (!read)
        return read.error();
    return ForeignFile{path, *read, *map};
}

void adoptForeignFile(const Shell& shell, FileCommands& files, const ForeignFile& file)
{
    const std::optional<Import> read = withTileUses(shell, files, file);
    if (!read || !files.adopt(read->dungeon, file.path))
        return;
    const QString name = QFileInfo(file.path).fileName();
    if (read->report.isEmpty())
        emit shell.document.noticed(Shell::tr("Imported %1. Nothing was approximated or left out.").arg(name));
    else
        showReport(shell, Shell::tr("Imported %1").arg(name), read->report);
}

void importFile(const Shell& shell, FileCommands& files, const QString& path)
{
    if (auto file = waitForImport<ForeignFile>(shell, files, path,
                                               [&] { return readForeignFile(path, shell.workspace.builtIn); })) {
        adoptForeignFile(shell, files, *file);
        discard(*std::move(file));
    }
}

} // namespace dm::editor
