#include "editor/ui/features/Features.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>

namespace dm::editor {

void installLayout(Shell& shell)
{
    for (const QDockWidget* dock : shell.window.findChildren<QDockWidget*>())
        shell.menu(Menu::View).addAction(dock->toggleViewAction());
}

} // namespace dm::editor
