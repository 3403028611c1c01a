#include "common/check/Check.h"

#include "common/base/Task.h"
#include "common/check/Inspection.h"

#include <algorithm>
#include <set>

namespace dm {

Survey surveyDungeon(const Dungeon& dungeon, const ArtLibrary& art, const Excerpt* excerpt)
{
    QList<void (*)(Inspection&)> rules{checkUndeclaredTypes, checkUndeclaredParams, checkUndeclaredValues};
    if (!excerpt)
        rules += {checkIgnoredXml, checkMissingImages, checkMissingSounds};
    rules +=
        {checkDoorSides,      checkStrayDoorSides, checkSidewaysDoors,   checkStartInRock,     checkThingsInRock,
         checkTargetsInRock,  checkAlcoveItems,    checkUnmatchedStairs, checkPitsOverRock,    checkTeleporterLoops,
         checkMissingKeys,    checkRepeatedIds,    checkDanglingLinks,   checkWireTerminals,   checkWireLoops,
         checkStateRules,     checkSequenceSteps,  checkLauncherStores,  checkLandingsInDoors, checkDeadParts,
         checkMonsterGroups,  checkOverfullThings, checkEmptyMirrors,    checkBrokenRails,     checkStrayWagons,
         checkMissingPictures};
    Inspection inspection(dungeon, art, excerpt);
    for (qsizetype done = 0; done < rules.size(); ++done) {
        Task::leaveIfCancelled(done, rules.size());
        rules.at(done)(inspection);
    }
    std::ranges::stable_sort(inspection.found.problems, {}, &Problem::place);
    return inspection.found;
}

QList<Problem> checkDungeon(const Dungeon& dungeon, const ArtLibrary& art)
{
    return surveyDungeon(dungeon, art).problems;
}

QList<Problem> fixDungeon(Dungeon& dungeon, const ArtLibrary& art)
{
    // The fixes of one rule keep out of each other's way, so a round applies them all. None is tried in two rounds.
    QList<Problem> fixed;
    using Attempt = std::tuple<QString, QString, std::optional<Place>>;
    std::set<Attempt> tried;
    for (;;) {
        QList<Problem> round;
        std::set<Attempt> triedNow;
        for (const Problem& problem : checkDungeon(dungeon, art)) {
            if (problem.fix && !tried.contains({problem.message, problem.fix->label, problem.place}) &&
                (round.isEmpty() || round.first().rule == problem.rule)) {
                problem.fix->apply(dungeon);
                round.append(problem);
                triedNow.emplace(problem.message, problem.fix->label, problem.place);
            }
        }
        if (round.isEmpty())
            return fixed;
        tried.merge(triedNow);
        fixed += round;
    }
}

} // namespace dm
