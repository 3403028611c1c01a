#pragma once

#include "game/rules/Scene.h"

namespace dm {

enum class Momentum : std::uint8_t { Standing, Rolling };

/// Lets a pit or a teleporter take the wagon that is at the middle of its tile. One that falls lands on free rails, or
/// else is wrecked; if it was rolling, it drags in those behind it. A teleporter takes only a single wagon, to free
/// rails.
void dislodgeWagon(Scene& scene, Place place, Momentum momentum);

} // namespace dm
