#pragma once

#include "editor/tools/Glyph.h"
#include "editor/ui/Workspace.h"

#include <QKeySequence>
#include <functional>

class QAction;
class QDockWidget;
class QMainWindow;
class QMenu;
class QToolBar;

namespace dm::editor {

class Banner;
class MapCanvas;

enum class TopMenu : std::uint8_t { File, Edit, Tools, Dungeon, Catalogs, View, Camera, Play, Help };

struct MenuCommand {
    const char* objectName;
    QString text;
    QString hint; ///< A sentence for the status bar and the list of commands.
    QList<QKeySequence> keys = {};
    std::optional<Glyph> glyph = {};
};

/// Docks at one berth lie behind each other, in the order in which they were added.
enum class Berth : std::uint8_t { Left, LowerLeft, UpperRight, Right, Bottom };

/// The frame of an editor window, to which each feature adds its commands and docks.
class Shell {
    Q_DECLARE_TR_FUNCTIONS(Shell)

public:
    Shell(Workspace& shared, QMainWindow& frame);
    Q_DISABLE_COPY_MOVE(Shell)

    Workspace& workspace;
    Document& document;
    QMainWindow& window;
    MapCanvas& map;
    QToolBar& toolBar;
    QToolBar& levelButtons; ///< Above the map, at the left.
    QToolBar& mapButtons;   ///< Above the map, at the right.

    QMenu& menu(TopMenu which) const { return *m_menus[static_cast<qsizetype>(which)]; }
    QAction* add(TopMenu where, const MenuCommand& command, const std::function<void()>& run) const;
    QAction* add(QMenu& where, const MenuCommand& command, const std::function<void()>& run) const;
    /// Puts it on the tool bar with its name.
    void addButton(QAction* action) const;
    /// Puts the widget above the map, before its buttons.
    void setLevelTabs(QWidget* tabs) const;
    QDockWidget* addDock(const char* objectName, const QString& title, Berth berth, QWidget* content);
    /// The first that was added there, if any.
    QDockWidget* frontDock(Berth berth) const { return m_frontDocks.value(berth); }
    /// A bar above the map, which is hidden until it has something to say.
    Banner* addBanner(const char* objectName) const;
    /// Shows a dock, and brings it to the front.
    static void present(QDockWidget* dock);

    /// Has something done once the window has agreed to close.
    void onClosing(std::function<void()> deed) { m_closers.append(std::move(deed)); }
    void close() const;

    /// Selects an object, on any level, and brings it into sight.
    void goTo(const ObjectRef& object) const;
    /// On the tile under the pointer and facing a way on, or else where the camera is.
    Pose poseAtCursor() const;

private:
    QList<QMenu*> m_menus;
    QList<std::function<void()>> m_closers;
    QMap<Berth, QDockWidget*> m_frontDocks;
};

QToolBar* buttonRow(int iconSide);

} // namespace dm::editor
