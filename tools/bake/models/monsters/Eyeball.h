#pragma once

#include "tools/bake/models/monsters/Creature.h"

namespace dm::bake::creature {

/// A wet, round eye that smoulders from below and holds a catchlight. It blazes before a blow.
Model eyeball(Colour colour, Pose pose, Vec3 centre, double radius);

} // namespace dm::bake::creature
