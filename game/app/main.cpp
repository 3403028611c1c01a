#include "common/base/Files.h"
#include "common/io/DungeonFile.h"
#include "game/ui/Startup.h"
#include "game/ui/session/Session.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>
#include <QTextStream>

namespace dm {
namespace {

struct Program {
    Q_DECLARE_TR_FUNCTIONS(Program)
};

/// Each is empty if it was not given.
struct Arguments {
    QString file;
    QString replay;
    QString record;
    QString saves;
};

/// What the files on the command line hold.
struct Play {
    std::shared_ptr<Playthrough> game;
    Script replay;
    QStringList report; ///< Of an import.
};

/// What the program has read before it needs a display.
struct Launch {
    Arguments arguments;
    QString dataFolder;
    Catalogs builtIn;
    FirstReading<Play> play;
};

/// Answers --help and --version, and exits.
Result<Arguments> parseArguments()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Program::tr("Plays a DungeonMaster dungeon."));
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({
        {"replay", Program::tr("Show this script being played."), "SCRIPT"},
        {"record", Program::tr("Write the play into this script."), "SCRIPT"},
        {"saves", Program::tr("Keep saved games in this folder."), "FOLDER"},
        {"platform", Program::tr("The Qt platform to run on, such as xcb or wayland."), "NAME"},
        dialogOption(),
    });
    parser.addPositionalArgument(
        "FILE",
        Program::tr("A dungeon, a pack, a saved game, a Tiled map or a DUNGEON.DAT. Without one, the campaign."),
        "[FILE]");
    if (!parser.parse(QCoreApplication::arguments()))
        return FileError{{}, 0, parser.errorText()};
    parser.process(QCoreApplication::arguments());
    if (parser.positionalArguments().size() > 1)
        return FileError{{}, 0, Program::tr("give at most one dungeon or saved game")};

    Arguments arguments{parser.positionalArguments().value(0), parser.value("replay"), parser.value("record"),
                        parser.value("saves")};
    if (QFileInfo::exists(arguments.record) && QFileInfo(arguments.record) == QFileInfo(arguments.replay))
        return FileError{arguments.record, 0, Program::tr("the recording would replace the script that is shown")};
    return arguments;
}

Result<Play> readPlay(const Arguments& given, const QString& dataFolder, const Catalogs& builtIn)
{
    const QString path = given.file.isEmpty() ? dataFolder + "/dungeons/campaign.dungeon" : given.file;
    QStringList report;
    const auto game = openGame(path, builtIn, &report);
    if (!game)
        return game.error();
    const auto replay = given.replay.isEmpty() ? Script() : loadScript(given.replay, &game->world().dungeon().catalogs);
    if (!replay)
        return replay.error();
    return Play{Playthrough::of(*game), *replay, report};
}

Result<Launch> prepare(int argc, char** argv)
{
    const QCoreApplication withoutDisplay(argc, argv);
    const auto arguments = parseArguments();
    if (!arguments)
        return arguments.error();
    const auto dataFolder = findDataFolder();
    if (!dataFolder)
        return dataFolder.error();
    const auto builtIn = loadBuiltInCatalogs(*dataFolder);
    if (!builtIn)
        return builtIn.error();
    Launch launch{*arguments, *dataFolder, *builtIn,
                  FirstReading<Play>(std::bind_front(readPlay, *arguments, *dataFolder, *builtIn))};
    if (const std::optional<FileError> fault = launch.play.fault())
        return *fault;
    return launch;
}

SaveFolder saveFolderOf(const Arguments& arguments)
{
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/saves";
    return SaveFolder(arguments.saves.isEmpty() ? usual : arguments.saves);
}

} // namespace
} // namespace dm

int main(int argc, char** argv)
{
    using namespace dm;
    QCoreApplication::setOrganizationName("DungeonMaster");
    QCoreApplication::setApplicationName("dm-game");
    QCoreApplication::setApplicationVersion(DM_VERSION);
    const auto fail = [&](const FileError& error) { return refuseToStart(error.message(), argc, argv); };
    auto launch = prepare(argc, argv);
    if (!launch)
        return fail(launch.error());

    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("DungeonMaster");
    // A caret that blinked would have the whole of a menu painted again each time.
    QApplication::setCursorFlashTime(0);
    const auto renderer = Renderer::load(launch->dataFolder);
    if (!renderer)
        return fail(renderer.error());
    QApplication::setDesktopFileName("dm-game");
    QApplication::setWindowIcon(QPixmap::fromImage((*renderer)->art().sprite({"Icon_Game", {}}).image()));
    std::optional<Result<Play>> play = launch->play.take(Program::tr("Opening the game…"));
    if (!play)
        return 0;
    if (!*play)
        return fail(play->error());
    // Some formats of picture need the QApplication.
    if (!runPatiently(nullptr, Program::tr("Reading its pictures…"), [&] { (*play)->game->readArt(); }))
        return 0;
    for (const QString& line : std::as_const((*play)->report))
        QTextStream(stderr) << line << '\n';
    GameWindow window(*renderer, std::move((*play)->game));
    Session session(window, launch->builtIn, saveFolderOf(launch->arguments));
    if (!launch->arguments.record.isEmpty()) {
        if (const Status recording = session.recordTo(launch->arguments.record); !recording)
            return fail(recording.error());
    }
    if (!launch->arguments.replay.isEmpty())
        window.replay((*play)->replay);
    else if (launch->arguments.file.isEmpty())
        session.showTitle();
    else
        session.greet();
    window.show();
    return QApplication::exec();
}
