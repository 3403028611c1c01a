#pragma once

#include "game/rules/Scene.h"
#include "game/rules/monsters/Trails.h"

namespace dm {

/// Whether a group sees or hears the party now.
bool notices(const Scene& scene, Trails& trails, const Group& group);

} // namespace dm
