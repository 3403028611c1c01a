#pragma once

// Checking some of a dungeon, for an editor that checks after every stroke.

#include "common/check/Check.h"

#include <set>

namespace dm {

/// How many there are of each type of item.
using Supply = QHash<const TypeDef*, qint64>;

/// Some tiles and wires of a dungeon. To be judged rightly, a part needs in it every mirror, all that links
/// join the part to, and the changers and stores that work on the tiles around it.
struct Excerpt {
    std::set<Place> places;
    std::set<qsizetype> wires;
    Supply elsewhere; ///< The stock of the other tiles.
};

struct Survey {
    QList<Problem> problems;
    QMap<Place, Supply> stock; ///< The items that lie on each tile, or that what is there holds, drops or makes.
    Supply supply;             ///< All that a game can hold: the stock, the kits and what those become.
    Supply demand;             ///< The most that one lock takes of each key.
};

/// With an excerpt, the catalogs are not checked.
DM_EXPORT Survey surveyDungeon(const Dungeon& dungeon, const ArtLibrary& art, const Excerpt* excerpt = nullptr);

} // namespace dm
