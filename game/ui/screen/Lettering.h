#pragma once

#include "game/ui/screen/Panel.h"
#include "game/ui/screen/ScreenFit.h"

namespace dm {

/// The panel's words, over the scaled screen and at the window's own resolution.
void paintLettering(QPainter& painter, const ScreenFit& fit, const Panel& panel);

} // namespace dm
