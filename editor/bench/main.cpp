// Measures real windows. See docs/performance.md.

#include "common/base/Files.h"
#include "editor/bench/Benches.h"
#include "editor/ui/style/Theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QStandardPaths>
#include <QTextStream>

using namespace dm;
using namespace dm::editor;

namespace {

Status measure()
{
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOption({"stalls", "Measure the window's silences on so many full levels, and not strokes.", "LEVELS"});
    parser.addOption(
        {"part", "Of those, only these: levels, shapes, selections, lists, play, game, exchange or types.", "NAME"});
    parser.process(QCoreApplication::arguments());
    const auto data = findDataFolder();
    if (!data)
        return data.error();
    const auto catalogs = loadBuiltInCatalogs(*data);
    const auto renderer = Renderer::load(*data);
    if (!catalogs || !renderer)
        return catalogs ? renderer.error() : catalogs.error();
    applyTheme();
    return parser.isSet("stalls")
               ? benchStalls(*renderer, *catalogs, std::max(1, parser.value("stalls").toInt()), parser.values("part"))
               : benchStrokes(*renderer, *catalogs);
}

} // namespace

int main(int argc, char** argv)
{
    QStandardPaths::setTestModeEnabled(true);
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    const Status measured = measure();
    if (!measured)
        QTextStream(stderr) << "bench-editor: " << measured.error().message() << '\n';
    return measured ? 0 : 2;
}
