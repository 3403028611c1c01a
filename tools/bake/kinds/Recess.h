#pragma once

#include "tools/bake/kinds/Pieces.h"

namespace dm::bake {

/// Adds a wall ornate that reaches into its wall, behind z = 0. That part shows only through the opening, a rectangle
/// on the wall which the model must fill.
void addWallRecess(Sheet& sheet, const QString& name, const Model& model, Vec2 openingLow, Vec2 openingHigh);

} // namespace dm::bake
