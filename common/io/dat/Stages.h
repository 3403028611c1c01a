#pragma once

#include "common/io/dat/sensors/Switchboard.h"

// The stages of an import, in their order.

namespace dm::dat {

/// The levels with their tiles and faces, and the doors, pits, stairs, teleporters and false walls among them.
void buildSquares(Worksite& site, Switchboard& board);
/// What is on and in the wall squares.
void buildWalls(Worksite& site, Switchboard& board);
/// The sensors, texts and ornaments of every other square.
void buildFloors(Worksite& site, Switchboard& board);

// What those share.

/// A gate or a counter. `local` is as in Condition.
void buildLogic(Worksite& site, Switchboard& board, Place wall, const Sensor& sensor, const Pins& local);
/// The action that wins the game. It needs a wall square, which it hollows out for the Exit.
Pin buildEnding(Worksite& site, Place wall);

} // namespace dm::dat
