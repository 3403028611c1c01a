#pragma once

#include <QMessageBox>

namespace dm::editor {

/// A message box whose text is never taken for markup.
QMessageBox::StandardButton askPlainly(QWidget* parent, const QString& text,
                                       QMessageBox::StandardButtons buttons = QMessageBox::Ok,
                                       QMessageBox::StandardButton safest = QMessageBox::NoButton);

} // namespace dm::editor
