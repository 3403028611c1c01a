#pragma once

#include "editor/tools/play/PlaySession.h"
#include "editor/ui/style/NotedRows.h"

namespace dm::editor {

/// The wires that have fired in a play-test, the latest last. Each has one row, so clockwork does not drown the rest.
class FiringLog : public NotedRows {
    Q_OBJECT

public:
    explicit FiringLog(const PlaySession& session);

signals:
    void visited(const QString& id);

private:
    void add(const Firings& firings);
    void addReport(const QString& text);
    void append(QTreeWidgetItem* row);

    const PlaySession& m_session;
};

} // namespace dm::editor
