#pragma once

// A few words on a dark plate, over the map. They are measured in the widget's pixels, and do not zoom.

#include <QPainter>

namespace dm::editor {

QSize tagSize(const QFont& font, const QString& text);
void paintTag(QPainter& painter, const QRect& box, const QString& text, const QColor& colour);

} // namespace dm::editor
