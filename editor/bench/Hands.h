#pragma once

#include <QPointF>

namespace dm::editor {

class MapCanvas;

/// Lets every timer run out and every window repaint.
void runFor(int milliseconds);
/// With the left button, in six moves. The points are in tiles.
void drag(MapCanvas& map, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});

} // namespace dm::editor
