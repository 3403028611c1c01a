#pragma once

#include "tools/bake/kinds/Pieces.h"

namespace dm::bake {

/// The wall is the plane z = 0, with the floor at y = 0 and its middle at x = 0.
void addWallOrnate(Sheet& sheet, const QString& name, const Model& model);

/// The floor is the plane y = 0, and the origin is the middle of the tile.
void addFloorOrnate(Sheet& sheet, const QString& name, const Model& model);

/// Bakes a model for each cell's face in that slot, with its shadow on the wall.
void addOnFaces(Sheet& sheet, const QString& name, const Model& model, Slot slot, bool isOutlined);

} // namespace dm::bake
