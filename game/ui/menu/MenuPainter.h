#pragma once

#include "common/art/ArtLibrary.h"
#include "game/ui/menu/MenuPage.h"
#include "game/ui/screen/ScreenFit.h"

namespace dm {

/// Paints a page over the dimmed game, with one choice lit.
void paintMenu(QPainter& painter, const ScreenFit& fit, const MenuPage& page, int focus, const ArtLibrary& art);

} // namespace dm
