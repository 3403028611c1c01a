#pragma once

#include "tools/bake/kinds/Pieces.h"

namespace dm::bake {

/// Adds NAME_1 to NAME_3. The leaf faces the viewer from about z = 0 and stands on y = 0. It fills
/// layout::leafHalfWidth to each side and layout::leafHeight, and may be split down its middle.
void addDoorLeaf(Sheet& sheet, const QString& name, const Model& model);

/// The leaf is the plane z = 0, and the origin is the ornate's place on it.
void addDoorOrnate(Sheet& sheet, const QString& name, const Model& model);
/// The same, without the outline and shadow that would lift a cut off the leaf.
void addDoorCut(Sheet& sheet, const QString& name, const Model& model);

} // namespace dm::bake
