#pragma once

#include <QListView>

namespace dm::editor {

class Document;
class HistoryModel;

/// Every step that can be undone or redone. Choosing one takes the dungeon to how it was after that step.
class HistoryList : public QListView {
    Q_OBJECT

public:
    explicit HistoryList(Document& document);

    /// Out of sight, it does not follow the history.
    void setInSight(bool isInSight);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void follow();

    Document& m_document;
    HistoryModel* m_steps;
    bool m_isInSight = false;
    bool m_isFollowing = false;
};

} // namespace dm::editor
