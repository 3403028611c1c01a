#pragma once

#include "tools/bake/kinds/Pieces.h"

namespace dm::bake {

/// How an item is shown. Its model stands upright and faces the viewer, about the origin.
struct ItemPose {
    Rotation inIcon = roll(45); ///< Long things go on the diagonal.
    Rotation onFloor = yaw(-66) * pitch(-90);
    double floorScale = 1; ///< Small things are enlarged on the floor, or nobody would find them.
};

/// Adds the 32 x 32 icon, and the item as it lies at each distance.
void addItem(Sheet& sheet, const QString& name, const Model& model, const ItemPose& pose = {});

} // namespace dm::bake
