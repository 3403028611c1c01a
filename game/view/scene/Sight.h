#pragma once

#include "game/view/scene/Surroundings.h"

namespace dm {

/// How a tile and its faces look now, to a party that faces that way. What is hidden leaves no trace in it.
SeenTile seeTile(const World& world, const GameState& state, Place place, Direction facing);

} // namespace dm
