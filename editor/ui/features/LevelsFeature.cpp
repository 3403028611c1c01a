#include "editor/document/Transaction.h"
#include "editor/ui/NameAndSizeDialog.h"
#include "editor/ui/features/Features.h"
#include "editor/ui/levels/LevelTabs.h"
#include "editor/ui/levels/TabDwell.h"
#include "editor/ui/map/MapCanvas.h"

#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace dm::editor {
namespace {

void askToRenameDungeon(const Shell& shell)
{
    const NameAndSizeDialog dialog{Shell::tr("Rename Dungeon"), Shell::tr("Rename"), shell.document.dungeon().name,
                                   std::nullopt, NameAndSizeDialog::requireName};
    if (const auto answer = dialog.ask(&shell.window))
        Transaction(shell.document, Shell::tr("Rename Dungeon")).apply(DungeonNameChange{answer->name});
}

} // namespace

void installLevels(Shell& shell)
{
    Document* document = &shell.document;
    auto* tabs = new LevelTabs(shell.workspace);
    new TabDwell(*tabs, shell.map, shell.workspace.tools);
    shell.setLevelTabs(tabs);
    QMenu& menu = shell.menu(TopMenu::Dungeon);
    shell.add(menu, {"renameDungeon", Shell::tr("Rename &Dungeon…"), Shell::tr("Change the name that players see.")},
              [&shell] { askToRenameDungeon(shell); });
    menu.addSeparator();
    tabs->addActions({
        shell.add(menu,
                  {"addLevel",
                   Shell::tr("&Add Level…"),
                   Shell::tr("Add a level below this one."),
                   {Shell::tr("Ctrl+L")},
                   Glyph::Plus},
                  [=] { tabs->askToAdd(); }),
        shell.add(
            menu,
            {"renameLevel", Shell::tr("Re&name Level…"), Shell::tr("Give this level another name."), {Qt::Key_F2}},
            [=] { tabs->askToRename(); }),
        shell.add(menu,
                  {"resizeLevel",
                   Shell::tr("Re&size Level…"),
                   Shell::tr("Grow or cut this level on any side, or slide it in the stack."),
                   {Shell::tr("Ctrl+R")}},
                  [=] { tabs->askToResize(); }),
        shell.add(menu,
                  {"levelMood",
                   Shell::tr("Walls, &Light and Sound…"),
                   Shell::tr("Choose this level's wall set, how dark it is, and its ambience."),
                   {Shell::tr("Ctrl+E")}},
                  [=] { tabs->askForMood(); }),
        shell.add(menu,
                  {"duplicateLevel", Shell::tr("Du&plicate Level"),
                   Shell::tr("Add a copy of this level below it, wired to itself.")},
                  [=] { tabs->duplicateCurrent(); }),
    });
    QAction* moveUp = shell.add(menu,
                                {"moveLevelUp",
                                 Shell::tr("Move Level &Up"),
                                 Shell::tr("Swap this level with the one above."),
                                 {Shell::tr("Ctrl+Shift+PgUp")}},
                                [=] { tabs->moveCurrent(-1); });
    QAction* moveDown = shell.add(menu,
                                  {"moveLevelDown",
                                   Shell::tr("Move Level D&own"),
                                   Shell::tr("Swap this level with the one below."),
                                   {Shell::tr("Ctrl+Shift+PgDown")}},
                                  [=] { tabs->moveCurrent(1); });
    QAction* erase = shell.add(
        menu, {"deleteLevel", Shell::tr("D&elete Level"), Shell::tr("Remove this level. Undo brings it back.")},
        [=] { tabs->removeCurrent(); });
    shell.levelButtons.addAction(tabs->actions().first());
    QAction* automap = shell.add(
        menu, {"automap", Shell::tr("Level Has an Auto&map"), Shell::tr("Whether players can map this level.")},
        [=] { tabs->toggleAutomap(); });
    automap->setCheckable(true);
    tabs->addActions({moveUp, moveDown, erase, automap});
    const auto refresh = [=] {
        const QList<Level>& levels = document->dungeon().levels;
        automap->setChecked(levels[document->currentLevel()].hasAutomap);
        moveUp->setEnabled(document->currentLevel() > 0);
        moveDown->setEnabled(document->currentLevel() < levels.size() - 1);
    };
    refresh();
    QObject::connect(document, &Document::historyChanged, automap, refresh);
    QObject::connect(document, &Document::currentLevelChanged, automap, refresh);
    menu.addSeparator();
    shell.add(menu, {"levelAbove", Shell::tr("Level A&bove"), Shell::tr("Show the level above."), {Qt::Key_PageUp}},
              [=] { document->setCurrentLevel(document->currentLevel() - 1); });
    shell.add(menu, {"levelBelow", Shell::tr("Level Belo&w"), Shell::tr("Show the level below."), {Qt::Key_PageDown}},
              [=] { document->setCurrentLevel(document->currentLevel() + 1); });
}

} // namespace dm::editor
