#pragma once

#include "editor/document/clips/Clip.h"
#include "editor/ui/map/MapGeometry.h"
#include "editor/ui/style/Pictures.h"

namespace dm::editor {

/// Some tiles of a clip's first level, as the map would show them. It is clear between loose objects.
QImage pictureOf(const Clip& clip, const QRect& tiles, MapGeometry geometry, const Pictures& pictures);
/// All of that level, in the middle of a dark card of that many device pixels.
QImage thumbnailOf(const Clip& clip, QSize size, const Pictures& pictures);

} // namespace dm::editor
