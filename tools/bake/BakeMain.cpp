#include "common/base/Files.h"
#include "tools/bake/oven/Oven.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QTextStream>

using namespace dm;
using namespace dm::bake;

namespace {

struct Baker {
    Q_DECLARE_TR_FUNCTIONS(Baker)
};

int fail(const QString& message)
{
    QTextStream(stderr) << "dm-bake: " << message << '\n';
    return 2;
}

/// The recipes with those names, or all of them for no names.
Result<std::vector<Recipe>> choose(const QStringList& names)
{
    std::vector<Recipe> recipes = Recipe::book();
    std::ranges::sort(recipes, {}, &Recipe::name);
    for (const QString& name : names) {
        if (std::ranges::count(recipes, name, &Recipe::name) == 0)
            return FileError{{}, 0, Baker::tr("there is no sheet called %1; --list names them").arg(name)};
    }
    std::erase_if(recipes, [&](const Recipe& recipe) { return !names.isEmpty() && !names.contains(recipe.name); });
    return recipes;
}

int list(const Oven& oven, const std::vector<Recipe>& recipes)
{
    for (const Recipe& recipe : recipes)
        QTextStream(stdout) << recipe.name << '\t' << (oven.isFresh(recipe) ? "fresh" : "stale") << '\n';
    return 0;
}

int bakeAll(const Oven& oven, const std::vector<Recipe>& recipes, bool isForced)
{
    if (const Status written = oven.writeViewTable(); !written)
        return fail(written.error().message());
    QTextStream out(stdout);
    int baked = 0;
    for (const Recipe& recipe : recipes) {
        if (!isForced && oven.isFresh(recipe))
            continue;
        out << recipe.name << "... " << Qt::flush;
        QElapsedTimer clock;
        clock.start();
        if (const Status written = oven.bake(recipe); !written)
            return fail(written.error().message());
        out << QString::number(static_cast<double>(clock.elapsed()) / 1000, 'f', 1) << " s" << Qt::endl;
        ++baked;
    }
    out << Baker::tr("%1 baked, %2 already fresh").arg(baked).arg(std::ssize(recipes) - baked) << '\n';
    return 0;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(DM_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(Baker::tr("Bakes the models into sprite sheets, and writes the view table."));
    parser.addPositionalArgument("sheet", Baker::tr("The sheets to bake; all of them if none is named."), "[sheet...]");
    const QCommandLineOption output({"o", "output"}, Baker::tr("Write into this data folder."), "folder");
    const QCommandLineOption force("force", Baker::tr("Bake even what is fresh."));
    const QCommandLineOption listing("list", Baker::tr("Bake nothing; say which sheets are fresh and which stale."));
    parser.addOptions({output, force, listing});
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments()))
        return fail(parser.errorText());
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();

    const Result<QString> folder = parser.isSet(output) ? parser.value(output) : findDataFolder();
    const auto recipes = folder ? choose(parser.positionalArguments()) : folder.error();
    if (!recipes)
        return fail(recipes.error().message());
    const Oven oven(*folder);
    return parser.isSet(listing) ? list(oven, *recipes) : bakeAll(oven, *recipes, parser.isSet(force));
}
