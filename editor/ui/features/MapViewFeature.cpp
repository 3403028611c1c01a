#include "editor/ui/drawing/OnionSkin.h"
#include "editor/ui/features/Features.h"
#include "editor/ui/map/MapCanvas.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace dm::editor {
namespace {

void addOnionSkin(Shell& shell)
{
    auto* skin = new OnionSkin(shell.workspace, shell.map);
    auto* group = new QActionGroup(skin);
    group->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto add = [&](const MenuCommand& command, const QString& shortName, int levelsDown) {
        QAction* action =
            shell.add(TopMenu::View, command, [=] { skin->show(group->checkedAction() ? levelsDown : 0); });
        action->setCheckable(true);
        action->setActionGroup(group);
        action->setIconText(shortName);
        shell.mapButtons.addAction(action);
        qobject_cast<QToolButton*>(shell.mapButtons.widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    };
    add({"onionAbove",
         Shell::tr("Onion Skin of Level &Above"),
         Shell::tr("Lay the level above over this one."),
         {Qt::Key_BracketLeft},
         Glyph::OnionSkin},
        Shell::tr("Above"), -1);
    add({"onionBelow",
         Shell::tr("Onion Skin of Level &Below"),
         Shell::tr("Show the level below through this one."),
         {Qt::Key_BracketRight},
         Glyph::OnionSkin},
        Shell::tr("Below"), 1);
    shell.mapButtons.addSeparator();
    shell.menu(TopMenu::View).addSeparator();
}

} // namespace

void installMapView(Shell& shell)
{
    addOnionSkin(shell);
    MapCanvas* map = &shell.map;
    shell.mapButtons.addActions({
        shell.add(TopMenu::View,
                  {"zoomOut",
                   Shell::tr("Zoom &Out"),
                   Shell::tr("Show more of the level."),
                   {Qt::Key_Minus, Shell::tr("Ctrl+-")},
                   Glyph::Minus},
                  [=] { map->zoomBy(-1); }),
        shell.add(TopMenu::View,
                  {"zoomIn",
                   Shell::tr("Zoom &In"),
                   Shell::tr("Show the level larger."),
                   {Qt::Key_Plus, Qt::Key_Equal, Shell::tr("Ctrl++"), Shell::tr("Ctrl+=")},
                   Glyph::Plus},
                  [=] { map->zoomBy(1); }),
        shell.add(TopMenu::View,
                  {"fit",
                   Shell::tr("&Fit Level"),
                   Shell::tr("Show the whole level."),
                   {Qt::Key_F, Shell::tr("Ctrl+0")},
                   Glyph::Fit},
                  [=] { map->fit(); }),
    });
    shell.menu(TopMenu::View).addSeparator();
}

} // namespace dm::editor
