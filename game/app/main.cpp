#include "common/base/Files.h"
#include "common/io/DungeonFile.h"
#include "game/ui/GameWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileDialog>
#include <QMessageBox>
#include <QShortcut>
#include <QTextStream>

namespace dm {
namespace {

struct Game {
    Q_DECLARE_TR_FUNCTIONS(Game)
};

/// What the program has read before it needs a display.
struct Launch {
    QString dataFolder;
    QString path;
    Catalogs builtIn;
    Dungeon dungeon;
};

/// The file that the command line names, or none. Answers --help and --version, and exits.
Result<QString> parseArguments()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Game::tr("Plays a DungeonMaster dungeon."));
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"platform", Game::tr("The Qt platform to run on, such as xcb or wayland."), "name"});
    parser.addPositionalArgument("FILE", Game::tr("A .dungeon file. Without one, the built-in dungeon."), "[FILE]");
    if (!parser.parse(QCoreApplication::arguments()))
        return FileError{{}, 0, parser.errorText()};
    parser.process(QCoreApplication::arguments());
    if (parser.positionalArguments().size() > 1)
        return FileError{{}, 0, Game::tr("give at most one dungeon file")};
    return parser.positionalArguments().value(0);
}

Result<Launch> prepare(int argc, char** argv)
{
    const QCoreApplication withoutDisplay(argc, argv);
    const auto argument = parseArguments();
    if (!argument)
        return argument.error();
    const auto dataFolder = findDataFolder();
    if (!dataFolder)
        return dataFolder.error();
    const auto builtIn = loadBuiltInCatalogs(*dataFolder);
    if (!builtIn)
        return builtIn.error();
    const QString path = argument->isEmpty() ? *dataFolder + "/dungeons/moonwell.dungeon" : *argument;
    const auto dungeon = loadDungeon(path, *builtIn);
    if (!dungeon)
        return dungeon.error();
    return Launch{*dataFolder, path, *builtIn, *dungeon};
}

/// A file that cannot be read leaves the game as it is.
void openAnother(GameWindow& window, Launch& launch)
{
    const QString path =
        QFileDialog::getOpenFileName(&window, Game::tr("Open a Dungeon"), QFileInfo(launch.path).path(),
                                     Game::tr("Dungeons (*.dungeon);;All files (*)"));
    if (path.isEmpty())
        return;
    if (const auto dungeon = loadDungeon(path, launch.builtIn)) {
        launch.path = path;
        window.play(*dungeon, dungeon->start);
    } else {
        QMessageBox box(QMessageBox::Warning, Game::tr("Cannot Open the Dungeon"), {}, QMessageBox::Ok, &window);
        box.setTextFormat(Qt::PlainText);
        box.setText(dungeon.error().message());
        box.exec();
    }
}

int fail(const FileError& error)
{
    QTextStream(stderr) << "dm-game: " << error.message() << '\n';
    return 2;
}

} // namespace
} // namespace dm

int main(int argc, char** argv)
{
    using namespace dm;
    QCoreApplication::setApplicationName("dm-game");
    QCoreApplication::setApplicationVersion(DM_VERSION);
    auto launch = prepare(argc, argv);
    if (!launch)
        return fail(launch.error());

    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("DungeonMaster");
    const auto renderer = Renderer::load(launch->dataFolder);
    if (!renderer)
        return fail(renderer.error());
    GameWindow window(*renderer, launch->dungeon, launch->dungeon.start);
    QObject::connect(new QShortcut(QKeySequence::Open, &window), &QShortcut::activated, &window,
                     [&] { openAnother(window, *launch); });
    window.show();
    return QApplication::exec();
}
