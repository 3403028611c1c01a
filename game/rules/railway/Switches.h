#pragma once

// Switches, and the line that they make.

#include "game/rules/machinery/Machine.h"

namespace dm {

Found<Points> switchAt(const Terrain& terrain, Place place);
/// Whether the party or a train may throw it.
inline bool isFree(const Found<Points>& points)
{
    return points && points.state.isLive() && !points->isLocked;
}

/// Of a tile's tracks, of which there is at least one, that to which its switch is set.
Track setTrack(const Terrain& terrain, const Tracks& tracks);
/// Where a wagon would go on to, as the switches stand. One that it enters by a branch lets it through either way.
std::optional<Track> nextTrack(const Terrain& terrain, Track track);
/// Up to so many tracks after this one, as far as a wall or the end of the line.
QList<Track> lineAhead(const Terrain& terrain, Track track, int most);

void answer(const Machine& machine, const Points& points, Signal signal);

} // namespace dm
