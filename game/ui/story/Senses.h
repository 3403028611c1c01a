#pragma once

#include "game/rules/world/Terrain.h"

namespace dm {

/// What the party can see and hear at one moment.
class Senses {
public:
    /// In tiles of open corridor.
    static constexpr int earshot = 10;

    /// It also hears what is near `wasAt`, where it stood before the events in question.
    Senses(const World& world, const GameState& state, Place wasAt);

    const World& world() const { return m_terrain.world(); }
    const GameState& state() const { return m_state; }

    /// How far a sound has to come, by the shortest way; a wall or a shut door counts for several tiles.
    /// Nothing if it is beyond earshot.
    std::optional<int> distanceTo(Place place) const;
    /// Whether it is the party's tile, or in plain view down the passage ahead or just beside it.
    bool sees(Place place) const;

private:
    bool isClear(Place from, Direction way) const;
    void listen() const;

    const GameState& m_state;
    Terrain m_terrain;
    Place m_wasAt;
    mutable QMap<Place, int> m_distances; ///< Empty until it is first needed.
};

} // namespace dm
