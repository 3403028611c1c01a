#pragma once

#include "common/check/Check.h"

namespace dm::test {

/// "error rule x,y" for each problem, with " on 1" or " on 2" for a lower level.
inline QString outline(const QList<Problem>& problems)
{
    QStringList lines;
    for (const Problem& problem : problems) {
        QString line = (problem.severity == Severity::Error ? "error " : "warning ") + problem.rule;
        if (problem.place)
            line += QString(" %1,%2").arg(problem.place->tile.x).arg(problem.place->tile.y);
        if (problem.place && problem.place->level > 0)
            line += QString(" on %1").arg(problem.place->level);
        lines.append(line);
    }
    return lines.join("; ");
}

/// What is wrong with a problem's fix: that it leaves the problem, or brings another. Empty for a good fix.
inline QString faultOfFix(Dungeon dungeon, const ArtLibrary& art, const QList<Problem>& before, const Problem& problem)
{
    if (!problem.fix)
        return {};
    // Places are left out, because a thing that is moved takes its other problems along.
    const auto kindOf = [](const Problem& each) { return std::pair(each.rule, each.severity); };
    QMap<std::pair<QString, Severity>, int> allowed;
    for (const Problem& each : before)
        ++allowed[kindOf(each)];
    --allowed[kindOf(problem)];
    problem.fix->apply(dungeon);
    for (const Problem& each : checkDungeon(dungeon, art)) {
        if (--allowed[kindOf(each)] < 0)
            return QString("%1 (%2) leaves %3: %4")
                .arg(problem.fix->label, outline({problem}), outline({each}), each.message);
    }
    return {};
}

} // namespace dm::test
