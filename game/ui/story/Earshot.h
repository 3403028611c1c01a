#pragma once

#include "game/rules/world/Terrain.h"

namespace dm {

/// The way by which a sound comes to the party.
struct Arrival {
    int distance = 0; ///< In tiles of open corridor; a door or a wall counts for several.
    int doors = 0;    ///< Shut ones on the way.
    int walls = 0;
    /// By the side on which they leave the party's tile, how many ways are that short. In an open room these are in
    /// the proportion of the true bearing.
    std::array<int, 4> ways = {};

    /// How far it comes from that direction: 1 wholly, -1 from the opposite one, 0 from neither.
    double toward(Direction direction) const;
};

/// The shortest ways from the party to all that it can hear. They are found once, when something near first asks.
class Earshot {
public:
    static constexpr int range = 12;

    /// The party also hears what is near `wasAt`, if it has just been carried off from there.
    Earshot(const Terrain& terrain, Place place, Place wasAt);

    /// By the passages if they lead there within range, and otherwise through the walls.
    std::optional<Arrival> from(Place source) const;

private:
    using Arrivals = QMap<Place, Arrival>;

    Arrivals listen(int mostWalls) const;
    /// The same way, one tile longer.
    Arrival extended(Arrival arrival, Place place, Direction way) const;
    bool isWall(Place place, Direction way) const;

    Terrain m_terrain;
    Place m_place;
    Place m_wasAt;
    mutable Arrivals m_byPassages;
    mutable Arrivals m_throughWalls;
};

} // namespace dm
