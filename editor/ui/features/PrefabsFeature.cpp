#include "editor/ui/clips/PrefabList.h"
#include "editor/ui/features/Features.h"
#include "editor/ui/map/MapCanvas.h"

#include <QAction>
#include <QDockWidget>
#include <QMenu>

namespace dm::editor {

void installPrefabs(Shell& shell)
{
    Document* document = &shell.document;
    QAction* save = shell.add(TopMenu::Edit,
                              {"savePrefab",
                               Shell::tr("Save as Prefa&b"),
                               Shell::tr("Keep the selection and its wiring, to place in any dungeon."),
                               {Shell::tr("Ctrl+B")},
                               Glyph::Prefab},
                              [] {});
    shell.menu(TopMenu::Edit).addSeparator();
    save->setIconText(Shell::tr("Save"));
    const auto refresh = [=] { save->setEnabled(!document->selection().isEmpty()); };
    refresh();
    QObject::connect(document, &Document::replaced, save, refresh);
    QObject::connect(document, &Document::selectionChanged, save, refresh);

    auto* list = new PrefabList(shell.workspace, save);
    QDockWidget* dock = shell.addDock("prefabsDock", Shell::tr("Prefabs"), Berth::Left, list);
    QObject::connect(dock, &QDockWidget::visibilityChanged, list, &PrefabList::setInSight);
    QObject::connect(list, &PrefabList::finished, &shell.map, qOverload<>(&QWidget::setFocus));
    QObject::connect(save, &QAction::triggered, list, [=] {
        Shell::present(dock);
        list->saveSelection();
    });
}

} // namespace dm::editor
