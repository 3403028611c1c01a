#include "common/check/Check.h"
#include "tools/cli/Subcommand.h"

#include <QJsonArray>
#include <algorithm>

namespace dm::cli {
namespace {

Answer asJson(const Dungeon& dungeon, const QList<Problem>& problems)
{
    QJsonArray list;
    for (const Problem& problem : problems) {
        const std::optional<Place>& place = problem.place;
        list.append(QJsonObject{{"severity", problem.severity == Severity::Error ? "error" : "warning"},
                                {"rule", problem.rule},
                                {"message", problem.message},
                                {"level", place ? dungeon.levels[place->level].name : QJsonValue()},
                                {"x", place ? place->tile.x : QJsonValue()},
                                {"y", place ? place->tile.y : QJsonValue()}});
    }
    return Answer::json({{"problems", list}});
}

Answer asText(const Dungeon& dungeon, const QList<Problem>& problems, qsizetype errors)
{
    if (problems.isEmpty())
        return Answer::lines({Tool::tr("No problems.")});
    QStringList lines;
    for (const Problem& problem : problems) {
        QString line;
        if (const std::optional<Place>& place = problem.place) {
            line = QString("%1 %2,%3: ")
                       .arg(dungeon.levels[place->level].name, QString::number(place->tile.x),
                            QString::number(place->tile.y));
        }
        const QString severity = problem.severity == Severity::Error ? Tool::tr("error") : Tool::tr("warning");
        lines.append(line + QString("%1: %2 [%3]").arg(severity, problem.message, problem.rule));
    }
    lines.append(Tool::tr("Errors: %1. Warnings: %2.").arg(errors).arg(problems.size() - errors));
    return Answer::lines(lines);
}

Result<Answer> check(const Request& request)
{
    const Result<Dungeon> dungeon = request.dungeon();
    if (!dungeon)
        return dungeon.error();
    const QList<Problem> problems = checkDungeon(*dungeon, ArtLibrary(request.dataFolder));
    const qsizetype errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
    Answer answer = request.wantsJson() ? asJson(*dungeon, problems) : asText(*dungeon, problems, errors);
    if (errors > 0)
        answer.status = ExitStatus::DungeonHasErrors;
    return answer;
}

} // namespace

Subcommand checkCommand()
{
    return {"check",
            Tool::tr("List a dungeon's problems. Exits with 1 if any is an error."),
            {dungeonArgument()},
            {jsonOption()},
            check};
}

} // namespace dm::cli
