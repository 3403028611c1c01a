#pragma once

#include "editor/document/LiveCheck.h"
#include "editor/ui/Workspace.h"

#include <QTimer>
#include <QTreeWidget>

namespace dm::editor {

/// What the checks find, a row each, with a button called "fix" for a problem that has one.
/// It checks when editing pauses.
class ProblemList : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProblemList(Workspace& workspace);

    QSize sizeHint() const override { return {400, 98}; }
    /// Errors first, and no more than the map can mark in a moment.
    const QList<Problem>& problems() const { return m_problems; }
    /// Goes to the problem after the one last gone to.
    void visitNext();

signals:
    void problemsChanged();
    /// Such as "Problems: 2 errors".
    void summarised(const QString& title);
    /// The author has gone to a problem, which is now on the current level.
    void visited(dm::TilePos tile);

protected:
    void changeEvent(QEvent* event) override;

private:
    void check();
    void refill();
    void fitColumns();
    QTreeWidgetItem* makeRow(const Problem& problem) const;
    void addFixButton(QTreeWidgetItem* row, const Problem& problem);
    void visit(QTreeWidgetItem* row);
    void applyFix(const Problem& problem);

    Workspace& m_workspace;
    LiveCheck m_check;
    QList<Problem> m_problems;
    QTimer m_pause;
};

} // namespace dm::editor
