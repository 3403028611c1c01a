#pragma once

#include "game/rules/Scene.h"

namespace dm {

namespace limits {
/// No more are made while there are this many.
inline constexpr int clouds = 1000;
} // namespace limits

/// A lasting cloud of a type that is already on the tile feeds that one instead.
void makeCloud(Scene& scene, std::optional<CloudId> type, Place place, int power = 1);
/// Where a cloud that is sent one way from a tile ends up: on the next tile, or on that one if the way is shut.
Place cloudPlace(const Terrain& terrain, Pose from);

/// One tick of every cloud.
void moveClouds(Scene& scene);

} // namespace dm
