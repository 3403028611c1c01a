#pragma once

#include "tools/bake/kinds/Pieces.h"

namespace dm::bake {

/// One picture of something on a wall or a floor: where its model stands, and how it is taken.
struct Setup {
    ViewCell cell;
    Piece piece;
    Frame frame;
    Shot shot; ///< Of the piece's clip, by torchlight, with the wall or floor as its backdrop.
};

/// One for each picture in that slot, which is on a cell's front or left face.
std::vector<Setup> wallSetups(Slot slot);

/// One for each picture of a floor ornate.
std::vector<Setup> floorSetups();

/// The icon of a model that lies on the floor, seen from above at a slant.
QImage floorIcon(const Model& model);

/// The wall is the plane z = 0, with the floor at y = 0 and its middle at x = 0.
void addWallOrnate(Sheet& sheet, const QString& name, const Model& model);

/// As addWallOrnate, for what is too fine or too flat to bear an outline.
void addWallTracery(Sheet& sheet, const QString& name, const Model& model);

/// The floor is the plane y = 0, and the origin is the middle of the tile.
void addFloorOrnate(Sheet& sheet, const QString& name, const Model& model);

/// Bakes a model for each cell's face in that slot, with its shadow on the wall.
void addOnFaces(Sheet& sheet, const QString& name, const Model& model, Slot slot, bool isOutlined);

} // namespace dm::bake
