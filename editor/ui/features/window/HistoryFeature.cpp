#include "editor/ui/features/Features.h"
#include "editor/ui/panels/HistoryList.h"
#include "editor/ui/style/Labels.h"

#include <QDockWidget>
#include <QMenu>
#include <QToolBar>

namespace dm::editor {

void installHistory(Shell& shell)
{
    Document* document = &shell.document;
    QAction* undo = shell.add(
        TopMenu::Edit,
        {"undo", Shell::tr("&Undo"), Shell::tr("Take back the last edit."), {QKeySequence::Undo}, Glyph::Undo},
        [=] { document->undo(); });
    QAction* redo = shell.add(TopMenu::Edit,
                              {"redo",
                               Shell::tr("&Redo"),
                               Shell::tr("Make again the edit that was taken back."),
                               {Shell::tr("Ctrl+Shift+Z"), Shell::tr("Ctrl+Y")},
                               Glyph::Redo},
                              [=] { document->redo(); });
    shell.menu(TopMenu::Edit).addSeparator();
    const auto refresh = [=] {
        const QUndoStack& history = document->history();
        undo->setEnabled(history.canUndo());
        undo->setText(Shell::tr("&Undo %1").arg(withoutMnemonics(history.undoText())).trimmed());
        redo->setEnabled(history.canRedo());
        redo->setText(Shell::tr("&Redo %1").arg(withoutMnemonics(history.redoText())).trimmed());
    };
    refresh();
    QObject::connect(document, &Document::historyChanged, undo, refresh);
    shell.toolBar.addActions({undo, redo});
    shell.toolBar.addSeparator();
}

void installHistoryList(Shell& shell)
{
    auto* list = new HistoryList(shell.document);
    const QDockWidget* dock = shell.addDock("historyDock", Shell::tr("History"), Berth::Right, list);
    QObject::connect(dock, &QDockWidget::visibilityChanged, list, &HistoryList::setInSight);
}

} // namespace dm::editor
