#pragma once

#include "common/art/ArtLibrary.h"
#include "common/map/Dungeon.h"

namespace dm {

enum class Severity : std::uint8_t { Error, Warning };

struct Problem {
    Severity severity = Severity::Error;
    QString rule; ///< A fixed word such as "door-sides".
    QString message;
    std::optional<Place> place;
};

/// Everything that is wrong with a dungeon that could be loaded, in order of place.
DM_EXPORT QList<Problem> checkDungeon(const Dungeon& dungeon, const ArtLibrary& art);

} // namespace dm
