#include "editor/ui/EditorWindow.h"

#include "editor/document/edits/ObjectEdits.h"
#include "editor/ui/FileCommands.h"
#include "editor/ui/LevelTabs.h"
#include "editor/ui/NameAndSizeDialog.h"
#include "editor/ui/StatusBar.h"
#include "editor/ui/map/MapCanvas.h"
#include "editor/ui/panels/Palette.h"
#include "editor/ui/panels/Preview.h"
#include "editor/ui/panels/ProblemList.h"
#include "editor/ui/panels/inspector/Inspector.h"
#include "editor/ui/style/Labels.h"
#include "game/ui/session/Trial.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace dm::editor {
namespace {

QToolBar* buttonRow(int iconSide)
{
    auto* row = new QToolBar;
    row->setIconSize({iconSide, iconSide});
    return row;
}

void addWithText(QToolBar& bar, QAction* action)
{
    bar.addAction(action);
    qobject_cast<QToolButton*>(bar.widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

/// A dungeon with no Portrait starts with the default party.
Dungeon withoutMirrors(const Dungeon& dungeon)
{
    Dungeon plain = dungeon;
    for (const Part& part : partsOf(dungeon)) {
        if (part.type->mechanism == MechanismKind::Portrait)
            plain.levels[part.place.level].setWall({part.place.tile, part.side}, simpleWall);
    }
    return plain;
}

} // namespace

EditorWindow::EditorWindow(Workspace& workspace)
    : m_workspace(workspace), m_files(new FileCommands(workspace, this)), m_map(new MapCanvas(workspace)),
      m_tabs(new LevelTabs(workspace.document)), m_palette(new Palette(workspace)), m_preview(new Preview(workspace)),
      m_previewPanel(new QWidget), m_toolBar(buttonRow(20)), m_tabButtons(buttonRow(14)), m_zoomButtons(buttonRow(14)),
      m_cameraButtons(buttonRow(16))
{
    layOut();
    addDocks();
    addFileMenu();
    addEditMenu();
    addToolsMenu();
    addDungeonMenu();
    addViewMenu();
    addCameraMenu();
    addPlayMenu();

    setWindowIcon(icon(Glyph::Door));
    connect(&workspace.document, &Document::historyChanged, this, &EditorWindow::showTitle);
    showTitle();
    resize(1600, 960);
    m_map->setFocus();
}

void EditorWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->mayClose());
    if (event->isAccepted() && m_game)
        m_game->close();
}

QAction* EditorWindow::add(QMenu* menu, const Command& command, const std::function<void()>& run)
{
    QAction* action = menu->addAction(command.text);
    action->setObjectName(command.objectName);
    action->setShortcuts(command.keys);
    if (command.glyph)
        action->setIcon(icon(*command.glyph));
    if (!command.keys.isEmpty())
        action->setToolTip(tr("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, run);
    return action;
}

Label* EditorWindow::addDock(const char* objectName, const QString& title, Qt::DockWidgetArea area, QWidget* content)
{
    auto* dock = new QDockWidget(title);
    dock->setObjectName(objectName);
    auto* titleBar = new Label(title, Tone::Quiet);
    titleBar->setObjectName("dockTitle");
    dock->setTitleBarWidget(titleBar);
    dock->setAllowedAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea | area);
    dock->setWidget(content);
    addDockWidget(area, dock);
    return titleBar;
}

void EditorWindow::layOut()
{
    auto* levelBar = new QWidget;
    levelBar->setObjectName("levelBar");
    auto* row = new QHBoxLayout(levelBar);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(m_tabs);
    row->addWidget(m_tabButtons);
    row->addStretch(1);
    row->addWidget(m_zoomButtons);

    setCentralWidget(new QWidget);
    auto* middle = new QVBoxLayout(centralWidget());
    middle->setContentsMargins({});
    middle->setSpacing(0);
    middle->addWidget(levelBar);
    middle->addWidget(m_map, 1);

    m_toolBar->setObjectName("mainToolBar");
    m_toolBar->setMovable(false);
    m_toolBar->toggleViewAction()->setVisible(false);
    addToolBar(m_toolBar);
    setStatusBar(new StatusBar(m_workspace, *m_map));
}

void EditorWindow::addDocks()
{
    auto* preview = new QVBoxLayout(m_previewPanel);
    preview->setContentsMargins({});
    preview->setSpacing(0);
    preview->addWidget(m_preview, 1);
    preview->addWidget(m_cameraButtons, 0, Qt::AlignHCenter);

    auto* inspector = new Inspector(m_workspace);
    connect(inspector, &Inspector::finished, m_map, qOverload<>(&QWidget::setFocus));
    connect(m_palette, &Palette::finished, m_map, qOverload<>(&QWidget::setFocus));
    addDock("paletteDock", tr("Palette"), Qt::LeftDockWidgetArea, m_palette);
    addDock("previewDock", tr("Preview"), Qt::RightDockWidgetArea, m_previewPanel);
    addDock("inspectorDock", tr("Parameters"), Qt::RightDockWidgetArea, inspector);

    auto* problems = new ProblemList(m_workspace);
    Label* title = addDock("problemsDock", tr("Problems"), Qt::BottomDockWidgetArea, problems);
    connect(problems, &ProblemList::summarised, title, &Label::setText);
    connect(problems, &ProblemList::visited, m_map, &MapCanvas::reveal);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void EditorWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    m_toolBar->addAction(
        add(menu, {"new", tr("&New…"), {QKeySequence::New}, Glyph::New}, [this] { m_files->startNew(); }));
    m_toolBar->addAction(
        add(menu, {"open", tr("&Open…"), {QKeySequence::Open}, Glyph::Open}, [this] { m_files->open(); }));
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { m_files->fillRecentMenu(*recent); });
    menu->addSeparator();
    m_toolBar->addAction(
        add(menu, {"save", tr("&Save"), {QKeySequence::Save}, Glyph::Save}, [this] { m_files->save(); }));
    add(menu, {"saveAs", tr("Save &As…"), {tr("Ctrl+Shift+S")}}, [this] { m_files->saveAs(); });
    menu->addSeparator();
    add(menu, {"quit", tr("&Quit"), {tr("Ctrl+Q")}}, [this] { close(); });
    m_toolBar->addSeparator();
}

void EditorWindow::addEditMenu()
{
    Document* document = &m_workspace.document;
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = add(menu, {"undo", tr("&Undo"), {QKeySequence::Undo}, Glyph::Undo}, [=] { document->undo(); });
    QAction* redo =
        add(menu, {"redo", tr("&Redo"), {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}, Glyph::Redo}, [=] { document->redo(); });
    menu->addSeparator();
    QAction* erase =
        add(menu, {"delete", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}}, [this] { deleteSelection(); });
    const auto refresh = [=] {
        const QUndoStack& history = document->history();
        undo->setEnabled(history.canUndo());
        undo->setText(tr("&Undo %1").arg(withoutMnemonics(history.undoText())).trimmed());
        redo->setEnabled(history.canRedo());
        redo->setText(tr("&Redo %1").arg(withoutMnemonics(history.redoText())).trimmed());
        erase->setEnabled(document->selection().has_value());
    };
    refresh();
    connect(document, &Document::historyChanged, this, refresh);
    connect(document, &Document::selectionChanged, this, refresh);
    m_toolBar->addActions({undo, redo});
    m_toolBar->addSeparator();
}

void EditorWindow::addToolsMenu()
{
    ToolBox* tools = &m_workspace.tools;
    QMenu* menu = menuBar()->addMenu(tr("&Tools"));
    auto* group = new QActionGroup(this);
    for (const auto& tool : tools->tools()) {
        const Tool::Info& info = tool->info();
        QAction* action =
            add(menu, {"tool", info.name, {info.key}, info.glyph}, [tools, id = info.id] { tools->choose(id); });
        action->setToolTip(editor::toolTip(action->toolTip(), info.hint));
        action->setCheckable(true);
        action->setActionGroup(group);
        const auto refresh = [=, id = info.id] { action->setChecked(tools->current().info().id == id); };
        refresh();
        connect(tools, &ToolBox::choiceChanged, action, refresh);
        addWithText(*m_toolBar, action);
    }
    menu->addSeparator();
    add(menu, {"findSwatch", tr("&Find in Palette"), {QKeySequence::Find}}, [this] { m_palette->startFinding(); });
    m_toolBar->addSeparator();
}

void EditorWindow::addDungeonMenu()
{
    Document* document = &m_workspace.document;
    QMenu* menu = menuBar()->addMenu(tr("&Dungeon"));
    add(menu, {"renameDungeon", tr("Rename &Dungeon…")}, [this] { askToRenameDungeon(); });
    menu->addSeparator();
    m_tabs->addActions({
        add(menu, {"addLevel", tr("&Add Level…"), {tr("Ctrl+L")}, Glyph::Plus}, [this] { m_tabs->askToAdd(); }),
        add(menu, {"renameLevel", tr("Re&name Level…"), {Qt::Key_F2}}, [this] { m_tabs->askToRename(); }),
        add(menu, {"resizeLevel", tr("Level &Size and Offset…"), {tr("Ctrl+R")}}, [this] { m_tabs->askToResize(); }),
        add(menu, {"levelMood", tr("Level &Light and Ambience…"), {tr("Ctrl+E")}}, [this] { m_tabs->askForMood(); }),
        add(menu, {"deleteLevel", tr("D&elete Level")}, [this] { m_tabs->removeCurrent(); }),
    });
    m_tabButtons->addAction(m_tabs->actions().first());
    QAction* automap = add(menu, {"automap", tr("Level Has an Auto&map")}, [this] { m_tabs->toggleAutomap(); });
    automap->setCheckable(true);
    m_tabs->addAction(automap);
    const auto refresh = [=] { automap->setChecked(document->dungeon().levels[document->currentLevel()].hasAutomap); };
    refresh();
    connect(document, &Document::historyChanged, automap, refresh);
    connect(document, &Document::currentLevelChanged, automap, refresh);
    menu->addSeparator();
    add(menu, {"levelAbove", tr("Level A&bove"), {Qt::Key_PageUp}},
        [=] { document->setCurrentLevel(document->currentLevel() - 1); });
    add(menu, {"levelBelow", tr("Level Belo&w"), {Qt::Key_PageDown}},
        [=] { document->setCurrentLevel(document->currentLevel() + 1); });
}

void EditorWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    m_zoomButtons->addActions({
        add(menu, {"zoomOut", tr("Zoom &Out"), {Qt::Key_Minus, tr("Ctrl+-")}, Glyph::Minus},
            [this] { m_map->zoomBy(-1); }),
        add(menu, {"zoomIn", tr("Zoom &In"), {Qt::Key_Plus, Qt::Key_Equal, tr("Ctrl++"), tr("Ctrl+=")}, Glyph::Plus},
            [this] { m_map->zoomBy(1); }),
        add(menu, {"fit", tr("&Fit Level"), {Qt::Key_F, tr("Ctrl+0")}, Glyph::Fit}, [this] { m_map->fit(); }),
    });
    menu->addSeparator();
    for (const QDockWidget* dock : findChildren<QDockWidget*>())
        menu->addAction(dock->toggleViewAction());
}

void EditorWindow::addCameraMenu()
{
    Camera* camera = &m_workspace.camera;
    QMenu* menu = menuBar()->addMenu(tr("&Camera"));
    const QList<QAction*> moves{
        add(menu, {"turnLeft", tr("Turn Left"), {Qt::Key_Left}, Glyph::TurnLeft}, [=] { camera->turn(-1); }),
        add(menu, {"stepLeft", tr("Step Left"), {tr("Shift+Left")}, Glyph::Left}, [=] { camera->step(-1); }),
        add(menu, {"forward", tr("Step Forward"), {Qt::Key_Up}, Glyph::Forward}, [=] { camera->step(0); }),
        add(menu, {"back", tr("Step Back"), {Qt::Key_Down}, Glyph::Back}, [=] { camera->step(2); }),
        add(menu, {"stepRight", tr("Step Right"), {tr("Shift+Right")}, Glyph::Right}, [=] { camera->step(1); }),
        add(menu, {"turnRight", tr("Turn Right"), {Qt::Key_Right}, Glyph::TurnRight}, [=] { camera->turn(1); }),
    };
    // Elsewhere the arrow keys belong to lists and fields.
    for (QAction* move : moves)
        move->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_map->addActions(moves);
    m_previewPanel->addActions(moves);
    m_cameraButtons->addActions(moves);
    menu->addSeparator();
    add(menu, {"cameraToCursor", tr("Move to &Cursor"), {Qt::Key_C}},
        [this, camera] { camera->moveTo(poseAtCursor()); });
    QAction* lamp =
        add(menu, {"lamp", tr("&Light Dark Levels"), {Qt::Key_L}, Glyph::Ornate}, [this] { m_preview->toggleLamp(); });
    lamp->setCheckable(true);
    m_cameraButtons->addAction(lamp);
}

void EditorWindow::addPlayMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Play"));
    QAction* fromCursor =
        add(menu, {"play", tr("Play from &Cursor"), {Qt::Key_F5}, Glyph::Play}, [this] { play(poseAtCursor()); });
    fromCursor->setIconText(tr("Play"));
    addWithText(*m_toolBar, fromCursor);
    add(menu, {"playFromStart", tr("Play from &Start"), {tr("Shift+F5")}},
        [this] { play(m_workspace.document.dungeon().start); });
}

void EditorWindow::showTitle()
{
    const Document& document = m_workspace.document;
    QString name = document.dungeon().name;
    if (!document.path().isEmpty())
        name = tr("%1 (%2)").arg(name, QFileInfo(document.path()).fileName());
    setWindowTitle(tr("[*]%1 — Dungeon Editor").arg(name.replace("[*]", "[*][*]")));
    setWindowModified(document.isModified());
}

void EditorWindow::deleteSelection()
{
    Transaction edit(m_workspace.document, tr("Delete"));
    if (const auto selected = edit.selection())
        remove(edit, *selected);
}

void EditorWindow::askToRenameDungeon()
{
    const NameAndSizeDialog dialog{tr("Rename Dungeon"), tr("Rename"), m_workspace.document.dungeon().name,
                                   std::nullopt, NameAndSizeDialog::requireName};
    if (const auto answer = dialog.ask(this))
        Transaction(m_workspace.document, tr("Rename Dungeon")).apply(DungeonNameChange{answer->name});
}

Pose EditorWindow::poseAtCursor() const
{
    Pose pose = m_workspace.camera.pose();
    const Dungeon& dungeon = m_workspace.document.dungeon();
    const auto place = m_map->hoveredPlace();
    if (!place || *place == pose.place || dungeon.isRock(*place))
        return pose;
    // Better to face a way on than a wall.
    pose.place = *place;
    for (int turns = 0; turns < 4 && behaviourOf(dungeon, {*place, pose.facing}) != WallBehaviour::Open; ++turns)
        pose.facing = rightOf(pose.facing);
    return pose;
}

void EditorWindow::play(Pose start)
{
    Document& document = m_workspace.document;
    document.settle();
    if (document.dungeon().isRock(start.place)) {
        emit document.noticed(tr("There is only rock to stand in. Dig first."));
        return;
    }
    if (isDoor(document.dungeon(), start.place) &&
        !settingsOf(document.dungeon(), ObjectRef::tile(start.place)).flag(u"isOpened")) {
        emit document.noticed(tr("The party cannot start in a shut door. Point at a tile beside it."));
        return;
    }
    if (!thingsAt(document.dungeon(), start.place).monsters.isEmpty()) {
        emit document.noticed(tr("The party cannot start among monsters. Point at a tile beside them."));
        return;
    }
    delete m_game;
    // Away from the start there may be no way back to the mirrors.
    const Dungeon& dungeon = document.dungeon();
    auto* game = new GameWindow(m_workspace.renderer,
                                start.place == dungeon.start.place ? dungeon : withoutMirrors(dungeon), start, this);
    new Trial(game);
    m_game = game;
    m_game->setWindowFlag(Qt::Window);
    m_game->setAttribute(Qt::WA_DeleteOnClose);
    m_game->resize(m_game->sizeHint());
    m_game->move(geometry().center() - m_game->rect().center());
    m_game->show();
    m_game->activateWindow();
}

} // namespace dm::editor
