#pragma once

#include "game/rules/world/Terrain.h"

#include <deque>

namespace dm {

/// How a group gets about, and which ways to the party it will consider.
struct Gait {
    enum Approach : std::uint8_t {
        Direct,
        Uncrowded, ///< Round the other groups.
        Flanking,  ///< And not by the tile in front of it.
        Sound,     ///< The way that noise takes: over pits, stairs and teleporters too.
    };

    Mover mover = Mover::Monster;
    bool opensDoors = false;
    Approach approach = Direct;

    bool operator==(const Gait&) const = default;
};

/// Whether a group would take this step, once any door that it can open is open and anyone there has left.
/// It keeps off stairs, and off the open pits and active teleporters that it can see.
bool wouldStep(const Terrain& terrain, Gait gait, Place from, Direction direction);

/// The ways to the party, for one tick. One search outward from the party serves every group of a gait, and goes only
/// as far as it is asked, so the cost does not grow with the level or the number of monsters.
class Trails {
public:
    /// No way that is longer is found.
    static constexpr int longest = 32;
    static constexpr int none = longest + 1;

    Trails(const Terrain& terrain, const GameState& state) : m_terrain(terrain), m_state(state) {}

    /// The steps from a tile to the party's; `none` if that is more than `most`.
    int stepsFrom(Place place, Gait gait, int most = longest);

private:
    static constexpr int side = 2 * longest + 1;

    struct Search {
        Gait gait;
        std::vector<std::uint8_t> steps = std::vector<std::uint8_t>(size_t{side} * side, none);
        std::vector<TilePos> found = {};
        size_t next = 0; ///< The first of `found` whose neighbours have not been tried.
    };

    Search& searchFor(Gait gait);
    std::uint8_t& stepsAt(Search& search, TilePos tile) const;
    bool leadsTo(Gait gait, Place from, Direction direction) const;

    const Terrain& m_terrain;
    const GameState& m_state;
    std::deque<Search> m_searches;
};

} // namespace dm
