#include "common/check/Check.h"

#include "common/check/Inspection.h"

#include <algorithm>

namespace dm {

Inspection::Inspection(const Dungeon& inspected, const ArtLibrary& pictures)
    : dungeon(inspected), art(pictures), parts(partsOf(inspected))
{
    for (const Part& part : parts) {
        if (!part.details.id.isEmpty() && !partCalled(part.details.id))
            m_partsById.insert(nameKey(part.details.id), &part);
    }
}

void Inspection::error(const char* rule, const QString& message, std::optional<Place> place)
{
    problems.append({Severity::Error, rule, message, place});
}

void Inspection::warning(const char* rule, const QString& message, std::optional<Place> place)
{
    problems.append({Severity::Warning, rule, message, place});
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

} // namespace dm
