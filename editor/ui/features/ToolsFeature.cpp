#include "editor/ui/features/Features.h"
#include "editor/ui/map/MapCanvas.h"
#include "editor/ui/panels/Palette.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace dm::editor {

void installTools(Shell& shell)
{
    ToolBox* tools = &shell.workspace.tools;
    auto* group = new QActionGroup(&shell.toolBar);
    for (const auto& tool : tools->tools()) {
        const Tool::Info& info = tool->info();
        QAction* action = shell.add(Menu::Tools, {"tool", info.name, info.hint, {info.key}, info.glyph},
                                    [tools, id = info.id] { tools->choose(id); });
        action->setCheckable(true);
        action->setActionGroup(group);
        const auto refresh = [=, id = info.id] { action->setChecked(tools->current().info().id == id); };
        refresh();
        QObject::connect(tools, &ToolBox::choiceChanged, action, refresh);
        shell.addButton(action);
    }
    shell.toolBar.addSeparator();

    auto* palette = new Palette(shell.workspace);
    QDockWidget* dock = shell.addDock("paletteDock", Shell::tr("Palette"), Berth::Left, palette);
    QObject::connect(palette, &Palette::finished, &shell.map, qOverload<>(&QWidget::setFocus));
    shell.menu(Menu::Tools).addSeparator();
    shell.add(Menu::Tools,
              {"findSwatch",
               Shell::tr("&Find in Palette"),
               Shell::tr("Type a name, and press Enter to paint with it."),
               {QKeySequence::Find}},
              [=] {
                  Shell::present(dock);
                  palette->startFinding();
              });
}

} // namespace dm::editor
