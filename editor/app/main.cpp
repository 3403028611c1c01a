#include "common/base/Discard.h"
#include "common/base/Files.h"
#include "common/io/Formats.h"
#include "editor/document/storage/Saving.h"
#include "editor/ui/EditorWindow.h"
#include "editor/ui/FileCommands.h"
#include "editor/ui/exchange/Importing.h"
#include "editor/ui/style/Theme.h"
#include "game/ui/Startup.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QScreen>

using namespace dm;
using namespace dm::editor;

namespace {

/// What the window begins with.
struct Opening {
    IndexedDungeon dungeon;
    QString path = {};
    std::optional<ForeignFile> foreign = {}; ///< It may need questions answered, and so a window.
};

/// What the program has read before it needs a display.
struct Launch {
    QString dataFolder;
    Catalogs builtIn;
    FirstReading<Opening> opening;
};

Result<Opening> readOpening(const std::optional<QString>& file, const Catalogs& builtIn)
{
    if (!file)
        return Opening{untitledDungeon(builtIn)};
    const QString& path = *file;
    if (const std::optional<FormatInfo> info = formatOf(path); info && info->format != Format::Dungeon) {
        const Result<ForeignFile> foreign = readForeignFile(path, builtIn);
        if (!foreign)
            return foreign.error();
        return Opening{untitledDungeon(builtIn), {}, *foreign};
    }
    const Result<IndexedDungeon> dungeon = loadIndexed(path, builtIn);
    if (!dungeon)
        return dungeon.error();
    return Opening{*dungeon, QFileInfo(path).absoluteFilePath()};
}

Result<Launch> read(const std::optional<QString>& file)
{
    const auto data = findDataFolder();
    if (!data)
        return data.error();
    const auto builtIn = loadBuiltInCatalogs(*data);
    if (!builtIn)
        return builtIn.error();
    Launch launch{*data, *builtIn, FirstReading<Opening>(std::bind_front(readOpening, file, *builtIn))};
    if (const std::optional<FileError> fault = launch.opening.fault())
        return *fault;
    return launch;
}

/// The command line is read before there is a QApplication to take its own options out of it.
void acceptQtOptions(QCommandLineParser& parser)
{
    const auto accept = [&parser](const QString& name, const QString& valueName) {
        QCommandLineOption option(name, {}, valueName);
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    };
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const char* name :
         {"platform", "platformpluginpath", "platformtheme", "plugin", "qwindowgeometry", "qwindowicon", "qwindowtitle",
          "session", "style", "stylesheet", "display", "geometry", "icon", "name", "title", "visual"})
        accept(name, "value");
    for (const char* name : {"reverse", "widgetcount", "nograb", "dograb"})
        accept(name, {});
}

/// All that can be answered with no display.
Result<Launch> prepare(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(QCoreApplication::translate("main", "Draws dungeons for DungeonMaster."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(dialogOption());
    acceptQtOptions(parser);
    parser.addPositionalArgument(
        "FILE", QCoreApplication::translate("main", "The .dungeon file to open, or a file to import."), "[FILE]");
    if (!parser.parse(QCoreApplication::arguments()))
        return FileError{{}, 0, parser.errorText()};
    parser.process(application);

    const QStringList files = parser.positionalArguments();
    if (files.size() > 1)
        return FileError{{}, 0, QCoreApplication::translate("main", "Give one file at most.")};
    return read(files.isEmpty() ? std::nullopt : std::optional(files.first()));
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName("DungeonMaster");
    QCoreApplication::setApplicationName("dm-editor");
    QCoreApplication::setApplicationVersion(DM_VERSION);
    auto launch = prepare(argc, argv);
    if (!launch)
        return refuseToStart(launch.error().message(), argc, argv);

    const QApplication application(argc, argv);
    const auto renderer = Renderer::load(launch->dataFolder);
    if (!renderer)
        return refuseToStart(renderer.error().message(), argc, argv);

    QApplication::setDesktopFileName("dm-editor");
    applyTheme();
    std::optional<Result<Opening>> waited =
        launch->opening.take(QCoreApplication::translate("main", "Opening the dungeon…"));
    if (!waited)
        return 0;
    Result<Opening>& opening = *waited;
    if (!opening)
        return refuseToStart(opening.error().message(), argc, argv);
    // Some formats of picture need the QApplication.
    ArtFolder art;
    if (!runPatiently(nullptr, QCoreApplication::translate("main", "Reading its pictures…"),
                      [&] { art = ownArtOf(opening->dungeon.dungeon); }))
        return 0;
    (*renderer)->shelveArt(std::move(art));
    Workspace workspace(*renderer, launch->builtIn, std::move(opening->dungeon), opening->path);
    if (opening->path.isEmpty())
        workspace.tools.choose(ToolId::Dig);
    EditorWindow window(workspace);
    if (const QSize room = window.screen()->availableSize(); window.size().boundedTo(room * 0.95) != window.size()) {
        window.resize(room * 0.95);
        window.setWindowState(Qt::WindowMaximized);
    }
    window.show();
    if (std::optional<ForeignFile>& foreign = opening->foreign) {
        window.adopt(*foreign);
        discard(*std::move(foreign));
    } else if (opening->path.isEmpty()) {
        window.greet();
    }
    return QApplication::exec();
}
