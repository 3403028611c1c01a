#include "editor/document/edits/ObjectEdits.h"
#include "editor/ui/features/Features.h"

#include <QAction>

namespace dm::editor {

void installSelection(Shell& shell)
{
    Document* document = &shell.document;
    QAction* erase = shell.add(
        Menu::Edit,
        {"delete", Shell::tr("&Delete"), Shell::tr("Remove what is selected."), {Qt::Key_Delete, Qt::Key_Backspace}},
        [=] {
            Transaction edit(*document, Shell::tr("Delete"));
            if (const auto selected = edit.selectedObject())
                remove(edit, *selected);
        });
    const auto refresh = [=] { erase->setEnabled(!document->selection().isEmpty()); };
    refresh();
    QObject::connect(document, &Document::historyChanged, erase, refresh);
    QObject::connect(document, &Document::selectionChanged, erase, refresh);
}

} // namespace dm::editor
