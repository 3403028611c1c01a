#pragma once

#include "game/rules/Scene.h"

// What monsters do to the party.

namespace dm {

/// An attack of a group that could reach the party, and the way in which it would go.
struct Opening {
    int attack = 0;
    Direction direction = Direction::North;
    int tiles = 1;
};

/// For the first of its attacks that has one.
std::optional<Opening> findOpening(const Scene& scene, const Group& group);

/// One of the group, from the rank nearest the party, begins to show the attack.
void windUp(Scene& scene, int group, Opening opening);
/// The wind-up is over: the attack lands on whoever is there now.
void assault(Scene& scene, int group);

} // namespace dm
