#include "common/check/Check.h"

#include "common/check/Inspection.h"

#include <algorithm>
#include <set>

namespace dm {

Inspection::Inspection(const Dungeon& inspected, const ArtLibrary& pictures)
    : dungeon(inspected), art(pictures), parts(partsOf(inspected))
{
    for (const Part& part : parts) {
        if (!part.details.id.isEmpty() && !partCalled(part.details.id))
            m_partsById.insert(nameKey(part.details.id), &part);
    }
}

void Inspection::error(const char* rule, const QString& message, std::optional<Place> place, std::optional<Fix> fix)
{
    problems.append({Severity::Error, rule, message, place, std::move(fix)});
}

void Inspection::warning(const char* rule, const QString& message, std::optional<Place> place, std::optional<Fix> fix)
{
    problems.append({Severity::Warning, rule, message, place, std::move(fix)});
}

QList<Problem> checkDungeon(const Dungeon& dungeon, const ArtLibrary& art)
{
    Inspection inspection(dungeon, art);
    for (const auto rule : {checkUndeclaredTypes, checkUndeclaredParams, checkUndeclaredValues, checkIgnoredXml,
                            checkMissingImages, checkDoorSides, checkStrayDoorSides, checkSidewaysDoors,
                            checkBuriedInRock, checkRepeatedIds, checkDanglingLinks})
        rule(inspection);
    std::ranges::stable_sort(inspection.problems, {}, &Problem::place);
    return inspection.problems;
}

QList<Problem> fixDungeon(Dungeon& dungeon, const ArtLibrary& art)
{
    // The fixes of one rule keep out of each other's way, so a round applies them all. None is tried in two rounds.
    QList<Problem> fixed;
    std::set<std::pair<QString, std::optional<Place>>> tried;
    for (;;) {
        QList<Problem> round;
        for (const Problem& problem : checkDungeon(dungeon, art)) {
            if (problem.fix && !tried.contains({problem.message, problem.place}) &&
                (round.isEmpty() || round.first().rule == problem.rule)) {
                problem.fix->apply(dungeon);
                round.append(problem);
            }
        }
        if (round.isEmpty())
            return fixed;
        for (const Problem& problem : std::as_const(round))
            tried.emplace(problem.message, problem.place);
        fixed += round;
    }
}

} // namespace dm
