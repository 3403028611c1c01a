#include "editor/ui/shell/Questions.h"

namespace dm::editor {

QMessageBox::StandardButton askPlainly(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons,
                                       QMessageBox::StandardButton safest)
{
    QMessageBox box(QMessageBox::NoIcon, QMessageBox::tr("Dungeon Editor"), text, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(safest);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

bool askToConfirm(QWidget* parent, const QString& text, QMessageBox::StandardButton yes)
{
    return askPlainly(parent, text, yes | QMessageBox::Cancel, QMessageBox::Cancel) == yes;
}

} // namespace dm::editor
