#include "editor/ui/shell/Shell.h"

#include "editor/ui/StatusBar.h"
#include "editor/ui/map/MapCanvas.h"
#include "editor/ui/shell/Banner.h"
#include "editor/ui/shell/DockTitle.h"
#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace dm::editor {
namespace {

Qt::DockWidgetArea areaOf(Berth berth)
{
    if (berth == Berth::Bottom)
        return Qt::BottomDockWidgetArea;
    return berth == Berth::Left || berth == Berth::LowerLeft ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea;
}

/// An open menu passes Left and Right on to its bar, where they would otherwise be taken for the camera's keys.
class MenuBar : public QMenuBar {
protected:
    bool event(QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride || !QApplication::activePopupWidget())
            return QMenuBar::event(event);
        event->accept();
        return true;
    }
};

} // namespace

QToolBar* buttonRow(int iconSide)
{
    auto* row = new QToolBar;
    row->setIconSize({iconSide, iconSide});
    return row;
}

Shell::Shell(Workspace& shared, QMainWindow& frame)
    : workspace(shared), document(shared.document), window(frame), map(*new MapCanvas(shared)), toolBar(*buttonRow(20)),
      levelButtons(*buttonRow(14)), mapButtons(*buttonRow(14))
{
    window.setMenuBar(new MenuBar);
    for (const QString& title : {tr("&File"), tr("&Edit"), tr("&Tools"), tr("&Dungeon"), tr("C&atalogs"), tr("&View"),
                                 tr("&Camera"), tr("&Play"), tr("&Help")})
        m_menus.append(window.menuBar()->addMenu(title));

    auto* levelBar = new QWidget;
    levelBar->setObjectName("levelBar");
    auto* row = new QHBoxLayout(levelBar);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(&levelButtons);
    row->addStretch(1);
    row->addWidget(&mapButtons);

    window.setCentralWidget(new QWidget);
    window.centralWidget()->setFocusProxy(&map);
    auto* middle = new QVBoxLayout(window.centralWidget());
    middle->setContentsMargins({});
    middle->setSpacing(0);
    middle->addWidget(levelBar);
    middle->addWidget(&map, 1);

    toolBar.setObjectName("mainToolBar");
    toolBar.setMovable(false);
    toolBar.toggleViewAction()->setVisible(false);
    window.addToolBar(&toolBar);
    window.setStatusBar(new StatusBar(workspace, map));
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

QAction* Shell::add(TopMenu where, const MenuCommand& command, const std::function<void()>& run) const
{
    return add(menu(where), command, run);
}

QAction* Shell::add(QMenu& where, const MenuCommand& command, const std::function<void()>& run) const
{
    QAction* action = where.addAction(command.text);
    action->setObjectName(command.objectName);
    action->setShortcuts(command.keys);
    action->setStatusTip(command.hint);
    if (command.glyph)
        action->setIcon(icon(*command.glyph));
    const QString name = action->toolTip();
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(toolTip(key.isEmpty() ? name : tr("%1 (%2)").arg(name, key), command.hint));
    QObject::connect(action, &QAction::triggered, &window, run);
    return action;
}

void Shell::addButton(QAction* action) const
{
    toolBar.addAction(action);
    qobject_cast<QToolButton*>(toolBar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void Shell::setLevelTabs(QWidget* tabs) const
{
    qobject_cast<QBoxLayout*>(levelButtons.parentWidget()->layout())->insertWidget(0, tabs);
}

QDockWidget* Shell::addDock(const char* objectName, const QString& title, Berth berth, QWidget* content)
{
    auto* dock = new QDockWidget(title);
    dock->setObjectName(objectName);
    dock->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea | Qt::BottomDockWidgetArea);
    dock->setWidget(content);
    window.addDockWidget(areaOf(berth), dock);
    dock->setTitleBarWidget(new DockTitle(*dock, window));
    if (QDockWidget* front = m_frontDocks.value(berth)) {
        window.tabifyDockWidget(front, dock);
        front->raise();
    } else {
        m_frontDocks.insert(berth, dock);
    }
    return dock;
}

Banner* Shell::addBanner(const char* objectName) const
{
    auto* banner = new Banner(window.centralWidget());
    banner->setObjectName(objectName);
    qobject_cast<QBoxLayout*>(window.centralWidget()->layout())->insertWidget(0, banner);
    return banner;
}

void Shell::present(QDockWidget* dock)
{
    dock->show();
    dock->raise();
}

void Shell::close() const
{
    for (const auto& deed : m_closers)
        deed();
}

void Shell::goTo(const ObjectRef& object) const
{
    document.select(object);
    map.reveal(object.place.tile);
}

Pose Shell::poseAtCursor() const
{
    Pose pose = workspace.camera.pose();
    const Dungeon& dungeon = document.dungeon();
    const auto place = map.hoveredPlace();
    if (!place || *place == pose.place || dungeon.isRock(*place))
        return pose;
    // Better to face a way on than a wall.
    pose.place = *place;
    for (int turns = 0; turns < 4 && behaviourOf(dungeon, {*place, pose.facing}) != WallBehaviour::Open; ++turns)
        pose.facing = rightOf(pose.facing);
    return pose;
}

} // namespace dm::editor
