#include "common/base/Names.h"
#include "common/io/FileSet.h"
#include "game/prover/Prover.h"
#include "game/prover/Wording.h"
#include "tools/cli/Subcommand.h"

#include <QJsonArray>

namespace dm::cli {
namespace {

using prover::Proof;

constexpr int bytesPerMegabyte = 1 << 20;

Result<double> amountOf(const Request& request, const QString& option)
{
    constexpr double most = 1e9;
    const QString typed = request.options.value(option);
    const double amount = typed.toDouble();
    if (amount > 0 && amount <= most)
        return amount;
    return FileError{{}, 0, Tool::tr("--%1 needs a number above 0, and not %2.").arg(option, inQuotes(typed))};
}

Result<prover::Budget> budgetOf(const Request& request)
{
    const Result<double> seconds = amountOf(request, "seconds");
    const Result<double> megabytes = amountOf(request, "megabytes");
    if (!seconds || !megabytes)
        return seconds ? megabytes.error() : seconds.error();
    return prover::Budget{static_cast<qint64>(*seconds * 1000), static_cast<qint64>(*megabytes * bytesPerMegabyte)};
}

/// Each feat is a comment on its line.
QByteArray annotated(const World& world, const prover::Walkthrough& walkthrough, bool isTrap)
{
    QByteArrayList lines = writeScript(walkthrough.script).split('\n');
    for (const prover::Feat& feat : walkthrough.feats) {
        const bool isFatal = isTrap && &feat == &walkthrough.feats.last();
        const QString words = prover::describe(world, feat).simplified();
        if (feat.line > 0 && (isFatal || feat.isNotable()))
            lines[feat.line - 1] += "  # " + (isFatal ? Tool::tr("Fatal: %1").arg(words) : words).toUtf8();
    }
    return lines.join('\n');
}

QJsonObject placeToJson(const Dungeon& dungeon, Place place)
{
    QJsonObject json = poseToJson(dungeon, {place});
    json.remove("facing");
    return json;
}

QJsonObject remark(const Dungeon& dungeon, std::optional<Place> place, const QString& message)
{
    QJsonObject json = place ? placeToJson(dungeon, *place) : QJsonObject();
    json.insert("message", message);
    return json;
}

QList<int> tilesByLevel(const Dungeon& dungeon, const Proof& proof)
{
    QList<int> tiles(dungeon.levels.size());
    for (const Place place : proof.reached)
        ++tiles[place.level];
    return tiles;
}

QJsonObject proofToJson(const World& world, const Proof& proof)
{
    const Dungeon& dungeon = world.dungeon();
    QJsonArray assumptions;
    for (const prover::Assumption assumption : proof.assumptions)
        assumptions.append(prover::describe(assumption));
    QJsonArray doubts;
    for (const prover::Doubt& doubt : proof.doubts)
        doubts.append(remark(dungeon, doubt.place, prover::describe(world, doubt)));
    QJsonArray edge;
    for (const int index : proof.isExplored ? proof.edge : QList<int>()) {
        const Mechanism& mechanism = world.mechanisms()[index];
        QJsonObject json = placeToJson(dungeon, mechanism.site.place);
        json.insert("type", mechanism.type->name);
        json.insert("id", mechanism.id);
        edge.append(json);
    }
    QJsonObject reached;
    const QList<int> tiles = tilesByLevel(dungeon, proof);
    for (int level = 0; level < tiles.size(); ++level)
        reached.insert(dungeon.levels[level].name, tiles[level]);

    QJsonObject json{{"verdict", nameOf(proof.verdict)},    {"assumptions", assumptions}, {"doubts", doubts},
                     {"winnable", proof.route.has_value()}, {"reached", reached},         {"edge", edge}};
    json.insert("explored", proof.isExplored);
    if (proof.trap) {
        const prover::Feat& fatal = proof.trap->feats.last();
        QJsonObject step = remark(dungeon, fatal.place, prover::describe(world, fatal));
        step.insert("line", fatal.line);
        json.insert("fatal", step);
    }
    return json;
}

QStringList proofToLines(const World& world, const Proof& proof)
{
    QStringList lines{nameOf(proof.verdict) + ": " + prover::describe(proof.verdict)};
    const auto addList = [&]<typename Entries>(const QString& title, const Entries& entries, const auto& words) {
        if (!std::empty(entries))
            lines << QString() << title;
        for (const auto& entry : entries)
            lines << "  " + words(entry);
    };
    if (proof.verdict == prover::Finding::Unknown && !prover::describeEstablished(proof).isEmpty())
        lines << prover::describeEstablished(proof);
    if (proof.route)
        lines << Tool::tr("Commands in the route: %1").arg(proof.route->script.size());
    if (proof.trap) {
        const prover::Feat& fatal = proof.trap->feats.last();
        lines << Tool::tr("Fatal step, on line %1 of the trap: %2")
                     .arg(QString::number(fatal.line), prover::describe(world, fatal));
    }
    addList(Tool::tr("In doubt:"), proof.doubts,
            [&](const prover::Doubt& doubt) { return prover::describe(world, doubt); });
    if (!proof.route) {
        const QList<int> tiles = tilesByLevel(world.dungeon(), proof);
        lines << QString() << Tool::tr("Tiles reached:");
        for (int level = 0; level < tiles.size(); ++level)
            lines << "  " + world.dungeon().levels[level].name + ": " + QString::number(tiles[level]);
    }
    addList(Tool::tr("Never passed or unlocked:"), proof.isExplored ? proof.edge : QList<int>(),
            [&](int index) { return prover::describeMechanism(world, index); });
    addList(Tool::tr("Assumed:"), proof.assumptions, [](prover::Assumption each) { return prover::describe(each); });
    return lines;
}

Result<Answer> solve(const Request& request)
{
    const Result<prover::Budget> budget = budgetOf(request);
    if (!budget)
        return budget.error();
    for (const QString option : {"route", "trap"}) {
        if (Status known = expectExtension(request.options.value(option), "script");
            request.options.isSet(option) && !known)
            return known.error();
    }
    const Result<Game> game = request.game();
    if (!game)
        return game.error();
    const World& world = game->world();
    prover::Progress progress;
    const Proof proof = prover::prove(world, game->state, *budget, progress);

    FileContents scripts;
    if (proof.route && request.options.isSet("route"))
        scripts.insert(request.options.value("route"), annotated(world, *proof.route, false));
    if (proof.trap && request.options.isSet("trap"))
        scripts.insert(request.options.value("trap"), annotated(world, *proof.trap, true));
    if (const Status written = writeFileSet(scripts); !written)
        return written.error();
    Answer answer =
        request.wantsJson() ? Answer::json(proofToJson(world, proof)) : Answer::lines(proofToLines(world, proof));
    answer.status = proof.verdict == prover::Finding::Safe ? ExitStatus::Fine : ExitStatus::FoundFault;
    return answer;
}

} // namespace

Subcommand solveCommand()
{
    constexpr prover::Budget usual;
    return {
        "solve",
        Tool::tr("Prove that a dungeon can be won, or show how it can be lost."),
        {dungeonArgument()},
        {jsonOption(),
         {"route", Tool::tr("Write a script that wins, if one is found. Play it with --peaceful."), "OUT.script"},
         {"trap", Tool::tr("Write a script after which no play wins, if one is found."), "OUT.script"},
         {"seconds", Tool::tr("Give up after this long. The default is %1.").arg(usual.milliseconds / 1000), "NUMBER",
          QString::number(usual.milliseconds / 1000)},
         {"megabytes",
          Tool::tr("Give up if the search needs more memory. The default is %1.").arg(usual.bytes / bytesPerMegabyte),
          "NUMBER", QString::number(usual.bytes / bytesPerMegabyte)}},
        solve};
}

} // namespace dm::cli
