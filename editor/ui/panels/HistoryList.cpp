#include "editor/ui/panels/HistoryList.h"

#include "editor/document/Document.h"
#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"

#include <QScopedValueRollback>

namespace dm::editor {

/// Row N is the dungeon after N steps.
class HistoryModel : public QAbstractListModel {
public:
    HistoryModel(const Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document) {}

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const QUndoStack& history = m_document.history();
        const int steps = index.row();
        const bool isSaved = steps == history.cleanIndex() && !m_document.path().isEmpty();
        if (role == Qt::DisplayRole) {
            const QString text = steps == 0 ? HistoryList::tr("The beginning") : history.text(steps - 1);
            return isSaved ? HistoryList::tr("%1 (saved)").arg(text) : text;
        }
        if (role == Qt::DecorationRole && isSaved)
            return icon(Glyph::Save, Tone::Good);
        if (role == Qt::DecorationRole)
            return icon(steps > history.index() ? Glyph::Redo : Glyph::Folded, Tone::Quiet);
        if (role == Qt::ForegroundRole && steps > history.index())
            return QPalette().color(QPalette::Disabled, QPalette::Text);
        return {};
    }

    void catchUp()
    {
        const int rows = m_document.history().count() + 1;
        if (rows == m_rows) {
            emit dataChanged(index(0), index(rows - 1));
            return;
        }
        beginResetModel();
        m_rows = rows;
        endResetModel();
    }

private:
    const Document& m_document;
    int m_rows = 0;
};

HistoryList::HistoryList(Document& document) : m_document(document), m_steps(new HistoryModel(document, this))
{
    setObjectName("history");
    setAccessibleName(tr("History"));
    setProperty("tone", "bare");
    setModel(m_steps);
    setUniformItemSizes(true);
    setIconSize({14, 14});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::TabFocus);
    connect(&document, &Document::historyChanged, this, &HistoryList::follow);
}

void HistoryList::setInSight(bool isInSight)
{
    m_isInSight = isInSight;
    follow();
}

void HistoryList::follow()
{
    if (!m_isInSight)
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    m_steps->catchUp();
    selectionModel()->setCurrentIndex(m_steps->index(m_document.history().index()),
                                      QItemSelectionModel::ClearAndSelect);
}

void HistoryList::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QListView::currentChanged(current, previous);
    // After a Cancel the click goes on to select its row, so the right one is chosen again afterwards.
    if (!m_isFollowing && m_isInSight && current.isValid() && !m_document.goToStep(current.row()))
        QMetaObject::invokeMethod(this, &HistoryList::follow, Qt::QueuedConnection);
}

} // namespace dm::editor
