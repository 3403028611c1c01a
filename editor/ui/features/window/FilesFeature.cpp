#include "editor/ui/FileCommands.h"
#include "editor/ui/features/Features.h"

#include <QMainWindow>
#include <QMenu>
#include <QProcess>
#include <QToolBar>

namespace dm::editor {

void installFiles(Shell& shell, FileCommands& files)
{
    QMenu& menu = shell.menu(TopMenu::File);
    QAction* startNew = shell.add(
        menu,
        {"new", Shell::tr("&New…"), Shell::tr("Start a dungeon with one small room."), {QKeySequence::New}, Glyph::New},
        [&files] { files.startNew(); });
    shell.add(menu,
              {"newWindow",
               Shell::tr("New &Window"),
               Shell::tr("Open another editor, to copy and paste between two dungeons."),
               {Shell::tr("Ctrl+Shift+N")}},
              [&shell] {
                  if (!QProcess::startDetached(QCoreApplication::applicationFilePath(), {}))
                      emit shell.document.noticed(Shell::tr("Another editor could not be started."));
              });
    QAction* open = shell.add(
        menu, {"open", Shell::tr("&Open…"), Shell::tr("Open a dungeon file."), {QKeySequence::Open}, Glyph::Open},
        [&files] { files.open(); });
    QMenu* recent = menu.addMenu(Shell::tr("Open &Recent"));
    recent->setObjectName("recent");
    QObject::connect(recent, &QMenu::aboutToShow, &files, [&files, recent] { files.fillRecentMenu(*recent); });
    menu.addSeparator();
    QAction* save = shell.add(
        menu,
        {"save", Shell::tr("&Save"), Shell::tr("Write the dungeon to its file."), {QKeySequence::Save}, Glyph::Save},
        [&files] { files.save(); });
    shell.add(menu,
              {"saveAs",
               Shell::tr("Save &As…"),
               Shell::tr("Write the dungeon to another file."),
               {Shell::tr("Ctrl+Shift+S")}},
              [&files] { files.saveAs(); });
    menu.addSeparator();
    installExchange(shell, files);
    menu.addSeparator();
    shell.add(menu, {"quit", Shell::tr("&Quit"), Shell::tr("Close this window."), {Shell::tr("Ctrl+Q")}},
              [&shell] { shell.window.close(); });
    shell.toolBar.addActions({startNew, open, save});
    shell.toolBar.addSeparator();
}

} // namespace dm::editor
