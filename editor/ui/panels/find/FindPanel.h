#pragma once

#include "editor/ui/panels/find/HitTable.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLineEdit;
class QTreeView;

namespace dm::editor {

class Label;

/// Lists what a query finds on every level, and keeps up with edits while it is in sight.
/// Its parts have the object names "query", "hitCount" and "hits".
class FindPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindPanel(Workspace& workspace);

    /// Empty while it is out of sight.
    const Search& search() const { return m_search; }
    void startFinding();
    /// A dock that lies behind another is still visible to Qt, so the dock must say.
    void setInSight(bool isInSight);
    QSize sizeHint() const override { return {600, 170}; }

signals:
    void visited(const dm::editor::ObjectRef& object);
    void hitsChanged();
    /// The keys should go back to the map.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void searchAnew();
    void findMore();
    void follow(const ChangeEvent& event);
    void showHits();
    void showHitsInPlace();
    void step(int rows);
    void visit(const QModelIndex& index);

    Workspace& m_workspace;
    bool m_isInSight = false;
    Search m_search;
    HitTable* m_table;
    QLineEdit* m_query;
    Label* m_count;
    QTreeView* m_list;
    QTimer m_pause;
    QTimer m_more;
    QElapsedTimer m_sinceShown;
};

} // namespace dm::editor
