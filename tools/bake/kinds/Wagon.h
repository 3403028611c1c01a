#pragma once

#include "tools/bake/kinds/Pieces.h"

namespace dm::bake {

/// Adds the icon, and the wagon from five directions at each distance, straight ahead and to either side.
/// Its model stands over the origin with its nose toward the viewer. It gets no outline, since a train has only one.
void addWagon(Sheet& sheet, const QString& name, const Model& model);

/// Adds what those who ride in a cart see of it, along the rails and across them.
void addViewsFromAboard(Sheet& sheet, const QString& name, const Model& model);

} // namespace dm::bake
