#pragma once

#include <QWidget>

class QDockWidget;
class QMainWindow;
class QTabBar;

namespace dm::editor {

/// A dock's title bar, which has a tab for each dock that shares its place. The theme hides the window's own dock
/// tabs, so that no name is shown twice.
class DockTitle : public QWidget {
    Q_OBJECT

public:
    /// The dock must be in the window already.
    DockTitle(QDockWidget& dock, QMainWindow& frame);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void follow(const QDockWidget& dock) const;
    void showTabs();

    QDockWidget& m_dock;
    QMainWindow& m_frame;
    QTabBar* m_tabs;
    QList<QDockWidget*> m_group; ///< One for each tab.
    qsizetype m_rank = 0;        ///< Tabs are in the order in which their docks were made.
};

} // namespace dm::editor
