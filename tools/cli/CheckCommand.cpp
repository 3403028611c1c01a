#include "common/check/Check.h"
#include "common/io/DungeonFile.h"
#include "tools/cli/Subcommand.h"

#include <QJsonArray>
#include <algorithm>

namespace dm::cli {
namespace {

struct Findings {
    std::optional<QList<Problem>> fixed; ///< Nothing unless fixes were asked for.
    QList<Problem> problems;

    qsizetype errors() const { return std::ranges::count(problems, Severity::Error, &Problem::severity); }
};

QJsonArray toJson(const Dungeon& dungeon, const QList<Problem>& problems)
{
    QJsonArray list;
    for (const Problem& problem : problems) {
        const std::optional<Place>& place = problem.place;
        list.append(QJsonObject{{"severity", problem.severity == Severity::Error ? "error" : "warning"},
                                {"rule", problem.rule},
                                {"message", problem.message},
                                {"level", place ? dungeon.levels[place->level].name : QJsonValue()},
                                {"x", place ? place->tile.x : QJsonValue()},
                                {"y", place ? place->tile.y : QJsonValue()},
                                {"fix", problem.fix ? problem.fix->label : QJsonValue()}});
    }
    return list;
}

Answer reportAsJson(const Dungeon& dungeon, const Findings& report)
{
    QJsonObject object{{"problems", toJson(dungeon, report.problems)}};
    if (report.fixed)
        object.insert("fixed", toJson(dungeon, *report.fixed));
    return Answer::json(object);
}

QString lineFor(const Dungeon& dungeon, const Problem& problem, const QString& verdict)
{
    QString line;
    if (const std::optional<Place>& place = problem.place) {
        line =
            QString("%1 %2,%3: ")
                .arg(dungeon.levels[place->level].name, QString::number(place->tile.x), QString::number(place->tile.y));
    }
    line += QString("%1: %2 [%3]").arg(verdict, problem.message, problem.rule);
    if (problem.fix)
        line += "\n    " + Tool::tr("Fix: %1").arg(problem.fix->label);
    return line;
}

Answer reportAsText(const Dungeon& dungeon, const Findings& report)
{
    QStringList lines;
    for (const Problem& problem : report.fixed.value_or(QList<Problem>()))
        lines.append(lineFor(dungeon, problem, Tool::tr("fixed")));
    for (const Problem& problem : report.problems)
        lines.append(
            lineFor(dungeon, problem, problem.severity == Severity::Error ? Tool::tr("error") : Tool::tr("warning")));
    const qsizetype errors = report.errors();
    lines.append(report.problems.isEmpty()
                     ? Tool::tr("No problems.")
                     : Tool::tr("Errors: %1. Warnings: %2.").arg(errors).arg(report.problems.size() - errors));
    return Answer::lines(lines);
}

Result<Answer> check(const Request& request)
{
    const Result<Dungeon> loaded = request.dungeon();
    if (!loaded)
        return loaded.error();
    Dungeon dungeon = *loaded;
    const ArtLibrary art(request.dataFolder);
    Findings report;
    if (request.options.isSet("fix")) {
        const QString path = request.options.value("fix");
        if (const Status known = expectExtension(path, "dungeon"); !known)
            return known.error();
        report.fixed = fixDungeon(dungeon, art);
        if (const Status saved = saveDungeon(dungeon, path); !saved)
            return saved.error();
    }
    report.problems = checkDungeon(dungeon, art);
    Answer answer = request.wantsJson() ? reportAsJson(dungeon, report) : reportAsText(dungeon, report);
    if (report.errors() > 0)
        answer.status = ExitStatus::FoundFault;
    return answer;
}

} // namespace

Subcommand checkCommand()
{
    return {"check",
            Tool::tr("List a dungeon's problems. Exits with 1 if any is an error."),
            {dungeonArgument()},
            {jsonOption(),
             {"fix", Tool::tr("Apply the fixes, write the dungeon to this file, and list what is left."), "OUT"}},
            check};
}

} // namespace dm::cli
