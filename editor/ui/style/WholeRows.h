#pragma once

#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace dm::editor {

/// Measures and draws a row's text in the same room. The style does not, and cuts some rows short.
class WholeRows : public QStyledItemDelegate {
public:
    explicit WholeRows(QListView* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem row = option;
        initStyleOption(&row, index);
        const QRect room = QRect(0, 0, m_list->viewport()->width() - 2 * m_list->spacing(), 1000) - padding;
        return QSize(room.width(), row.fontMetrics.boundingRect(room, Qt::TextWordWrap, row.text).height())
            .grownBy(padding);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem row = option;
        initStyleOption(&row, index);
        m_list->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &row, painter, m_list);
        painter->setFont(row.font);
        painter->setPen(row.palette.color(QPalette::Text));
        painter->drawText(row.rect - padding, Qt::TextWordWrap, row.text);
    }

private:
    static constexpr QMargins padding{6, 3, 4, 3};
    const QListView* m_list;
};

} // namespace dm::editor
