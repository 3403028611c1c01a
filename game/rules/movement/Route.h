#pragma once

#include "game/rules/Command.h"
#include "game/rules/world/Terrain.h"

// Where a mover can go, and where it ends up. Every kind of mover asks here, so that all are treated alike.

namespace dm {

/// What stops a mover from leaving `from` toward `direction`, if anything does.
/// A missile enters a door's tile freely: it meets the leaf halfway across.
Verdict obstacle(const Terrain& terrain, Mover mover, Place from, Direction direction);
/// By a blocker alone. What is inside one when it is enabled can move about in it, and out.
bool isBlocked(const Terrain& terrain, Mover mover, Place from, Place to);

constexpr bool isInLeftLane(Corner corner, Direction direction)
{
    return corner == aheadLeft(direction) || corner == behindLeft(direction);
}

/// Whether a blow from a tile lands on the next one that way.
bool isInReach(const Terrain& terrain, Pose from);
/// Whether any missile would fly so many tiles that way, with no wall and no shut door to meet.
bool isInRange(const Terrain& terrain, Pose from, int tiles);

/// One move that a tile forces on what has come to it.
struct Hop {
    enum Kind : std::uint8_t { Fall, Stairs, Teleport, SilentTeleport };

    Kind kind = Fall;
    int mechanism = 0;
    Place from;
    Pose to;
};

enum class Entrance : std::uint8_t { ByStep, Otherwise };

/// The pits, teleporters and stairs that take a mover on from `pose`. The chain stops at the first repeated tile,
/// and short of rock. Only the party takes stairs, and only by a step.
QList<Hop> route(const Terrain& terrain, Mover mover, Pose pose, Entrance entrance = Entrance::Otherwise);

} // namespace dm
