#pragma once

#include "game/rules/GameState.h"
#include "game/view/effects/Particles.h"

namespace dm {

/// How much of itself a cloud is, from 0 to 1: it gathers, and thins out as its time ends.
double vigourOf(const Cloud& cloud, const CloudType& type);

/// Where its particles are at its age, from the middle of its tile's floor, as a party that faces north sees them.
Particles particlesOf(const Cloud& cloud, const CloudType& type);

} // namespace dm
