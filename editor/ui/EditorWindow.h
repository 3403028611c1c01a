#pragma once

#include "editor/ui/Workspace.h"
#include "editor/ui/style/Icons.h"

#include <QMainWindow>
#include <QPointer>
#include <functional>

namespace dm::editor {

class FileCommands;
class Label;
class LevelTabs;
class MapCanvas;
class Palette;
class Preview;

/// Lays out the map and the docks, and binds the menus to those who do the work.
class EditorWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit EditorWindow(Workspace& workspace);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    struct Command {
        const char* objectName;
        QString text;
        QList<QKeySequence> keys = {};
        std::optional<Glyph> glyph = {};
    };

    QAction* add(QMenu* menu, const Command& command, const std::function<void()>& run);
    /// Returns its title.
    Label* addDock(const char* objectName, const QString& title, Qt::DockWidgetArea area, QWidget* content);
    void layOut();
    void addDocks();
    void addFileMenu();
    void addEditMenu();
    void addToolsMenu();
    void addDungeonMenu();
    void addViewMenu();
    void addCameraMenu();
    void addPlayMenu();

    void showTitle();
    void deleteSelection();
    void askToRenameDungeon();
    Pose poseAtCursor() const;
    void play(Pose start);

    Workspace& m_workspace;
    FileCommands* m_files;
    MapCanvas* m_map;
    LevelTabs* m_tabs;
    Palette* m_palette;
    Preview* m_preview;
    QWidget* m_previewPanel;
    QToolBar* m_toolBar;
    QToolBar* m_tabButtons;
    QToolBar* m_zoomButtons;
    QToolBar* m_cameraButtons;
    QPointer<QWidget> m_game;
};

} // namespace dm::editor
