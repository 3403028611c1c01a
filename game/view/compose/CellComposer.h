#pragma once

#include "game/view/DrawList.h"
#include "game/view/scene/Stage.h"

namespace dm {

/// The draw entries of one cell, in paint order.
DrawList composeCell(const Stage& stage, ViewCell cell);

} // namespace dm
