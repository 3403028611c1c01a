#pragma once

#include "game/rules/Scene.h"

namespace dm {

/// The live use triggers of the face that someone in this pose looks at.
QList<int> useTriggersAhead(const Terrain& terrain, Pose pose);

/// Each goes by `held`, the hand as it was before the face was used. Returns whether any was satisfied, or has a wire
/// for when it is not.
bool tripUseTriggers(Scene& scene, Pose pose, const std::optional<ItemState>& held);

} // namespace dm
