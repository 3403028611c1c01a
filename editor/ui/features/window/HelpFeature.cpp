#include "editor/ui/features/Features.h"
#include "editor/ui/help/CommandList.h"
#include "editor/ui/help/WelcomePage.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>

namespace dm::editor {

void installHelp(Shell& shell)
{
    shell.add(TopMenu::Help,
              {"commands",
               Shell::tr("Find a &Command…"),
               Shell::tr("Search all commands by name or purpose, and see their keys."),
               {Shell::tr("Ctrl+K"), Shell::tr("Ctrl+Shift+P")}},
              [&shell] {
                  if (QAction* chosen = CommandList::ask(*shell.window.menuBar()))
                      chosen->trigger();
              });
    shell.add(TopMenu::Help, {"about", Shell::tr("&About"), Shell::tr("Show the editor's version.")}, [&shell] {
        QMessageBox::about(&shell.window, Shell::tr("About"),
                           Shell::tr("DungeonMaster's Dungeon Editor %1, with Qt %2.")
                               .arg(QApplication::applicationVersion(), qVersion()));
    });
}

WelcomePage* installWelcome(Shell& shell, FileCommands& files)
{
    auto* page = new WelcomePage(shell.workspace, files, shell.window);
    shell.add(TopMenu::Help,
              {"welcome",
               Shell::tr("&Welcome and Examples"),
               Shell::tr("Show the examples, recent files and first steps."),
               {Shell::tr("F1")}},
              [page] { page->setVisible(!page->isVisible()); });
    // These menus are about the map, so it must be in sight.
    for (const TopMenu which :
         {TopMenu::Edit, TopMenu::Tools, TopMenu::Dungeon, TopMenu::View, TopMenu::Camera, TopMenu::Play})
        QObject::connect(&shell.menu(which), &QMenu::triggered, page, &QWidget::hide);
    return page;
}

} // namespace dm::editor
