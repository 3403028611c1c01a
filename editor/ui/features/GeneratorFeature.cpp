#include "editor/document/drawing/Flood.h"
#include "editor/ui/drawing/GeneratorDialog.h"
#include "editor/ui/features/Features.h"
#include "editor/ui/map/MapCanvas.h"

#include <QMainWindow>
#include <QToolBar>

namespace dm::editor {
namespace {

/// `recipe` is the last that was tried in this window.
void askToGenerate(const Shell& shell, Recipe& recipe)
{
    Document& document = shell.document;
    document.settle();
    recipe.size = tilesOf(document.dungeon().levels[document.currentLevel()]).size();
    GeneratorDialog dialog(shell.workspace, recipe, &shell.window);
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    recipe = dialog.recipe();
    if (!isAccepted)
        return;
    {
        Transaction edit(document, Shell::tr("Generate Level"));
        edit.applySweeping([&recipe, index = dialog.levelIndex(), startMove = dialog.startMove()](
                               Transaction& large) { addGeneratedLevel(large, index, recipe, startMove); },
                           tileCount(QRect({}, recipe.size)));
        if (edit.wasCancelled())
            return;
    }
    shell.map.fit();
}

} // namespace

void installGenerator(Shell& shell)
{
    shell.levelButtons.addAction(
        shell.add(TopMenu::Dungeon,
                  {"generate",
                   Shell::tr("&Generate Level…"),
                   Shell::tr("Make a maze, a cave or a set of rooms from a seed, to build on."),
                   {Shell::tr("Ctrl+G")},
                   Glyph::Generate},
                  [&shell, recipe = Recipe()]() mutable { askToGenerate(shell, recipe); }));
}

} // namespace dm::editor
