#pragma once

#include "game/view/DrawList.h"
#include "game/view/scene/Stage.h"

namespace dm {

/// The draw entries of one cell, in paint order.
DrawList composeCell(const Stage& stage, ViewCell cell);

/// Those of every cell as far as that row, less what walls hide.
DrawList composeView(const Stage& stage, int nearestRow = partyCell.row);

} // namespace dm
