#pragma once

#include "common/art/ArtLibrary.h"
#include "common/map/Dungeon.h"

#include <functional>

namespace dm {

enum class Severity : std::uint8_t { Error, Warning };

/// A change that mends a problem. It is good only for the dungeon that was checked, or a copy of it.
struct Fix {
    QString label; ///< Such as "Add the Door Sides".
    std::function<void(Dungeon&)> apply;
};

struct Problem {
    Severity severity = Severity::Error;
    QString rule; ///< A fixed word such as "door-sides".
    QString message;
    std::optional<Place> place;
    std::optional<Fix> fix = {};
};

/// Everything that is wrong with a dungeon that could be loaded, in order of place.
DM_EXPORT QList<Problem> checkDungeon(const Dungeon& dungeon, const ArtLibrary& art);

/// Applies fixes, checking again as it goes, until none is left. Returns the problems whose fixes it applied.
DM_EXPORT QList<Problem> fixDungeon(Dungeon& dungeon, const ArtLibrary& art);

} // namespace dm
