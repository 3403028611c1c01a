#pragma once

#include "game/ui/story/Earshot.h"

namespace dm {

/// What the party can see and hear at one moment.
class Senses {
public:
    /// It also hears what is near `wasAt`, where it stood before the events in question.
    Senses(const World& world, const GameState& state, Place wasAt);

    const World& world() const { return m_terrain.world(); }
    const GameState& state() const { return m_state; }

    /// How a sound made there reaches the party, if it does.
    std::optional<Arrival> hears(Place place) const { return m_earshot.from(place); }
    /// Whether it is the party's tile, or in plain view down the passage ahead or just beside it.
    bool sees(Place place) const;

private:
    bool isClear(Place from, Direction way) const;

    const GameState& m_state;
    Terrain m_terrain;
    Earshot m_earshot;
};

} // namespace dm
