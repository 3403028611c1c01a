#pragma once

#include "editor/document/catalogs/CatalogDraft.h"
#include "editor/ui/Workspace.h"

#include <QTreeWidget>

namespace dm::editor {

/// The entries of a draft, under the titles of their kinds.
class TypeList : public QTreeWidget {
    Q_OBJECT

public:
    TypeList(const CatalogDraft& draft, const Workspace& showroom);

    /// Lists them afresh. It does not emit chosen().
    void restock(std::optional<qsizetype> current);
    /// Brings names and icons up to date. It keeps the rows, one of which may be in the middle of a click.
    void relabel(std::optional<qsizetype> faulty);

signals:
    void chosen(qsizetype index);

private:
    const CatalogDraft& m_draft;
    const Workspace& m_showroom;
    QMap<qsizetype, QTreeWidgetItem*> m_rows;
};

} // namespace dm::editor
