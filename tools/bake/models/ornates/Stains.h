#pragma once

#include "tools/bake/kinds/Pieces.h"

/// For ornates that soak into their wall or floor. The stain is translucent, so it suits every wall set.
namespace dm::bake::stains {

/// How much darker a point is, from 0 to 1. The point is in the model's frame.
using Stain = double (*)(Vec3 point);

void addStainedFloor(Sheet& sheet, const QString& name, const Model& model, Stain stain);
/// It has no outline, which would lift it off the wall.
void addStainedWall(Sheet& sheet, const QString& name, const Model& model, Stain stain);

} // namespace dm::bake::stains
