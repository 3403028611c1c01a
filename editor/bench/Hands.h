#pragma once

#include <QPointF>

class QWidget;

namespace dm::editor {

class MapCanvas;

/// Lets every timer run out and every window repaint.
void runFor(int milliseconds);
/// With the left button, in six moves. The points are in tiles.
void drag(MapCanvas& map, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
/// Presses and releases a key in a window, or in what has its focus.
void press(QWidget& window, Qt::Key key);
/// In a game that has just begun on a full level.
void takeTheSword(QWidget& game);

} // namespace dm::editor
