#include "editor/document/Transaction.h"
#include "editor/ui/LevelTabs.h"
#include "editor/ui/NameAndSizeDialog.h"
#include "editor/ui/features/Features.h"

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
    auto* tabs = new LevelTabs(shell.document);
    shell.setLevelTabs(tabs);
    QMenu& menu = shell.menu(Menu::Dungeon);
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
                   Shell::tr("Level &Size and Offset…"),
                   Shell::tr("Resize this level, or move it in the stack."),
                   {Shell::tr("Ctrl+R")}},
                  [=] { tabs->askToResize(); }),
        shell.add(menu,
                  {"levelMood",
                   Shell::tr("Level &Light and Ambience…"),
                   Shell::tr("Set how dark this level is, and how it sounds."),
                   {Shell::tr("Ctrl+E")}},
                  [=] { tabs->askForMood(); }),
        shell.add(menu,
                  {"deleteLevel", Shell::tr("D&elete Level"), Shell::tr("Remove this level. Undo brings it back.")},
                  [=] { tabs->removeCurrent(); }),
    });
    shell.levelButtons.addAction(tabs->actions().first());
    QAction* automap = shell.add(
        menu, {"automap", Shell::tr("Level Has an Auto&map"), Shell::tr("Whether players can map this level.")},
        [=] { tabs->toggleAutomap(); });
    automap->setCheckable(true);
    tabs->addAction(automap);
    const auto refresh = [=] { automap->setChecked(document->dungeon().levels[document->currentLevel()].hasAutomap); };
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
