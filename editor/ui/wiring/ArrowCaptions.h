#pragma once

#include "editor/ui/map/MapCanvas.h"

namespace dm::editor {

/// What an arrow does: a line for each of its wires, such as "on → open, 15 ticks", or the parameter that it shows.
QStringList captionOf(const Document& document, const Links::Arrow& arrow);

/// Writes that beside the selection's arrows, and close up beside all that are in sight, wherever there is room.
void paintCaptions(const MapSheet& sheet, const MapCanvas& map, const Document& document);

} // namespace dm::editor
