#pragma once

#include "editor/ui/Workspace.h"

#include <QTabBar>

namespace dm::editor {

/// A tab for each level, and the commands that work on the current one. Dragging a tab reorders the levels.
class LevelTabs : public QTabBar {
    Q_OBJECT

public:
    explicit LevelTabs(Workspace& workspace);

    void askToAdd();
    void askToRename();
    void askToResize();
    void askForMood();
    void toggleAutomap();
    void duplicateCurrent();
    void moveCurrent(int levelsDown);
    void removeCurrent();

    QSize minimumSizeHint() const override { return QTabBar::minimumSizeHint().boundedTo(sizeHint()); }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();
    /// While a tab is being dragged, its index is not its level's.
    int levelOf(int tab) const { return tabData(tab).toInt(); }
    QSize currentSize() const;

    const Workspace& m_workspace;
    Document& m_document;
};

} // namespace dm::editor
