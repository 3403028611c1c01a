#include "editor/ui/drawing/GhostLayer.h"
#include "editor/ui/features/Features.h"
#include "editor/ui/map/MapCanvas.h"
#include "editor/ui/panels/Palette.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace dm::editor {
namespace {

/// Brushes, shapes, things, mechanisms, and the tools that take.
bool startsGroup(ToolId id)
{
    using enum ToolId;
    return id == Dig || id == Line || id == Ornate || id == Device || id == Eyedropper;
}

/// With its name in small letters under the icon, which is how all the tools fit a narrow screen.
void addToolButton(QToolBar& bar, QAction* action)
{
    bar.addAction(action);
    auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    QFont small = button->font();
    small.setPointSizeF(small.pointSizeF() * 0.84);
    button->setFont(small);
    button->setMinimumWidth(42);
}

} // namespace

void installTools(Shell& shell)
{
    ToolBox* tools = &shell.workspace.tools;
    auto* group = new QActionGroup(&shell.toolBar);
    for (const auto& tool : tools->tools()) {
        const Tool::Info& info = tool->info();
        if (startsGroup(info.id)) {
            shell.toolBar.addSeparator();
            shell.menu(TopMenu::Tools).addSeparator();
        }
        QAction* action = shell.add(TopMenu::Tools, {"tool", info.name, info.hint, {info.key}, info.glyph},
                                    [tools, id = info.id] { tools->choose(id); });
        action->setCheckable(true);
        action->setActionGroup(group);
        const auto refresh = [=, id = info.id] { action->setChecked(tools->current().info().id == id); };
        refresh();
        QObject::connect(tools, &ToolBox::choiceChanged, action, refresh);
        addToolButton(shell.toolBar, action);
    }
    shell.toolBar.addSeparator();

    new GhostLayer(shell.workspace, shell.map);

    auto* palette = new Palette(shell.workspace);
    QDockWidget* dock = shell.addDock("paletteDock", Shell::tr("Palette"), Berth::Left, palette);
    QObject::connect(palette, &Palette::finished, &shell.map, qOverload<>(&QWidget::setFocus));
    shell.menu(TopMenu::Tools).addSeparator();
    shell.add(TopMenu::Tools,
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
