#pragma once

#include "editor/document/search/Search.h"
#include "editor/ui/Workspace.h"

#include <QAbstractTableModel>

namespace dm::editor {

/// A row for each hit of a search. Pictures are found only for the rows that are shown.
class HitTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { What, Id, Where, Words, ColumnCount };

    explicit HitTable(const Workspace& workspace) : m_workspace(workspace) {}

    const QList<SearchHit>& hits() const { return m_hits; }
    void setHits(QList<SearchHit> hits);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString textOf(const SearchHit& hit, int column) const;
    QIcon pictureOf(const SearchHit& hit) const;

    const Workspace& m_workspace;
    QList<SearchHit> m_hits;
};

} // namespace dm::editor
