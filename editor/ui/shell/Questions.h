#pragma once

#include <QMessageBox>

namespace dm::editor {

/// A message box whose text is never taken for markup.
QMessageBox::StandardButton askPlainly(QWidget* parent, const QString& text,
                                       QMessageBox::StandardButtons buttons = QMessageBox::Ok,
                                       QMessageBox::StandardButton safest = QMessageBox::NoButton);

/// Offers `yes` and Cancel, and Enter cancels. Returns whether the author agreed.
bool askToConfirm(QWidget* parent, const QString& text, QMessageBox::StandardButton yes);

} // namespace dm::editor
