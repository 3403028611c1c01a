#pragma once

#include "game/prover/model/Ties.h"

namespace dm::prover {

/// Divides the floor into areas, within which the party walks freely and to no effect, and the special tiles between.
class Ground {
public:
    Ground(const Layout& layout, const Ties& ties, Watch& watch);

    /// Nothing for a special tile, and for rock.
    std::optional<int> areaOf(Place place) const;
    int areaCount() const { return static_cast<int>(m_firstTiles.size()); }
    int stationCount() const { return areaCount() + m_ties.specialCount(); }
    /// The pose that stands for all of those between which the party moves freely.
    Pose stationOf(Pose pose) const;
    /// Whether that step stays within an area.
    bool isFree(Place from, Direction way) const;

    /// Both tiles are in one area, or are the same.
    int stepsBetween(Place from, Place to);
    /// The first step of a shortest way: `preferred` if that is one.
    Direction wayToward(Place from, Place to, Direction preferred);

private:
    bool isPlain(Place place) const;
    size_t indexOf(Place place) const;
    /// Calls `reach(tile, steps)` for each tile of an area, nearest first. It says whether the tile is new.
    template <typename Reach>
    void flood(Place start, Reach reach) const;

    const Layout& m_layout;
    const Ties& m_ties;
    const QList<Level>& m_levels;
    Watch& m_watch;
    Account m_account;
    std::vector<std::vector<int>> m_areas; ///< By level and tile; -1 for none.
    QList<Place> m_firstTiles;
    QHash<Place, std::vector<int>> m_distances;
};

} // namespace dm::prover
