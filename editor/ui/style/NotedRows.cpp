#include "editor/ui/style/NotedRows.h"

#include "editor/ui/style/Labels.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace dm::editor {
namespace {

class NotedRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, option.fontMetrics.height() + 5};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr int gap = 8;
        QStyleOptionViewItem frame = option;
        initStyleOption(&frame, index);
        const QStyle* style = option.widget->style();
        QRect room = style->subElementRect(QStyle::SE_ItemViewItemText, &frame, option.widget);
        room.setRight(option.rect.right() - gap);
        room.setLeft(room.left() + 3);
        const QString title = std::exchange(frame.text, {});
        style->drawControl(QStyle::CE_ItemViewItem, &frame, painter, option.widget);

        // Returns the width that it took.
        const auto write = [&](const QString& text, Tone tone, Qt::Alignment side) {
            if (text.isEmpty() || room.width() <= 0)
                return 0;
            const QString shown = option.fontMetrics.elidedText(text, Qt::ElideRight, room.width());
            painter->setPen(inkOf(tone));
            painter->drawText(room, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
            return option.fontMetrics.horizontalAdvance(shown) + gap;
        };
        const auto toneAt = [&](int role) { return static_cast<Tone>(index.data(role).toInt()); };
        painter->save();
        room.setRight(room.right() -
                      write(index.data(NotedRows::Note).toString(), toneAt(NotedRows::NoteTone), Qt::AlignRight));
        room.setLeft(room.left() + write(title, toneAt(NotedRows::TitleTone), Qt::AlignLeft));
        write(index.data(NotedRows::Detail).toString(), Tone::Quiet, Qt::AlignLeft);
        painter->restore();
    }
};

} // namespace

NotedRows::NotedRows()
{
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setIconSize({16, 16});
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(48);
    setItemDelegate(new NotedRowDelegate(this));
}

} // namespace dm::editor
