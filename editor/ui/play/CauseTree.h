#pragma once

#include "editor/tools/play/Causes.h"
#include "editor/tools/play/PlaySession.h"
#include "editor/ui/Workspace.h"
#include "editor/ui/style/NotedRows.h"

#include <QTimer>

namespace dm::editor {

/// Shows what can change one mechanism, as edits go on, and in a play-test how each cause stands now.
class CauseTree : public NotedRows {
    Q_OBJECT

public:
    CauseTree(Workspace& workspace, const PlaySession& session);

    /// Nothing shows how to ask.
    void ask(const std::optional<ObjectRef>& subject);

signals:
    void visited(const dm::editor::ObjectRef& object);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow(const ChangeEvent& event);
    void askAgain();
    void addRows(QTreeWidgetItem* parent, const Cause& cause);
    void showStates();

    Workspace& m_workspace;
    const PlaySession& m_session;
    Cause m_answer;
    QString m_subjectId;
    QHash<QTreeWidgetItem*, ObjectRef> m_objects;
    bool m_isOutOfDate = false;
    QTimer m_pause;
};

} // namespace dm::editor
