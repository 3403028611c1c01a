#pragma once

#include "game/rules/Command.h"
#include "game/rules/Scene.h"

namespace dm {

/// What a train at a middle would meet if it went on.
struct Prospect {
    enum Kind : std::uint8_t {
        Clear,
        Braked,    ///< One of its own wagons is disabled.
        EndOfLine, ///< A buffer, a wall, a blocker, or its own tail.
        Door,      ///< That is not open.
        Traffic,   ///< Another train holds the tile, and is on the move or on other rails.
        Meeting,   ///< The end of the train `other`.
        Cornered,  ///< Someone who has nowhere to be thrown to.
    };

    Kind kind = Clear;
    Track next = {};
    int other = 0;
};

/// `train` is the one with that index, or the same reversed.
Prospect prospectOf(const Scene& scene, const Train& train, int index);
/// What two trains do on meeting head to end: the stricter mode of the two wagons.
Docking dockingOf(const Scene& scene, const Train& train, int other);
/// Why the party could not set a train moving now.
Verdict hindranceOf(const Scene& scene, const Train& train, int index);

/// A free tile to which a train that comes in by this track would throw whoever is on it: aside, or else ahead.
std::optional<Place> roomToDodge(const Scene& scene, Track track);

} // namespace dm
