#pragma once

#include "editor/tools/Glyph.h"
#include <QKeyEvent>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace dm::editor {

QSpinBox* makeNumberBox(const char* objectName, int value, int least, int most);
/// One that Enter does not press.
QPushButton* makePlainButton(const QString& text, const QString& objectName);
/// A small button for the end of a row.
QToolButton* makeRowButton(Glyph glyph, const QString& hint);

/// Deletes a widget that may be in the middle of the signal that led here.
void retire(QWidget* widget);

bool isEnter(const QKeyEvent& event);
/// For dragging those edges of a box.
Qt::CursorShape cursorFor(Qt::Edges edges);

} // namespace dm::editor
