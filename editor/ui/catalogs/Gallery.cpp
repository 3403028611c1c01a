#include "editor/ui/catalogs/Gallery.h"

#include "editor/ui/style/Labels.h"
#include "editor/ui/style/Theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace dm::editor {
namespace {

constexpr QSize cellSize{132, 102};
constexpr int iconSide = 64;

/// Highlights the whole cell, and keeps each name close under its picture.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QRect cell = option.rect;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isChosen ? inkOf(Tone::Accent) : Qt::transparent);
        painter->setBrush(isChosen ? withAlpha(inkOf(Tone::Accent), 50) : withAlpha(inkOf(Tone::Normal), 10));
        painter->drawRoundedRect(QRectF(cell).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, cell.center().x() - iconSide / 2, cell.top() + 7, iconSide, iconSide);
        painter->setPen(inkOf(Tone::Normal));
        painter->drawText(cell.adjusted(0, 0, 0, -5), Qt::AlignHCenter | Qt::AlignBottom,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, cell.width() - 6));
        painter->restore();
    }
};

/// Hides what does not match, and makes the best match current.
void sift(QListWidget& list, const QString& wanted)
{
    for (int row = 0; row < list.count(); ++row)
        list.setRowHidden(row, !list.item(row)->text().contains(wanted, Qt::CaseInsensitive));
    list.setCurrentItem(
        (list.findItems(wanted, Qt::MatchFixedString) + list.findItems(wanted, Qt::MatchContains)).value(0));
}

} // namespace

std::optional<qsizetype> Gallery::ask(QWidget* parent) const
{
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.resize(840, 570);
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(tr("Filter"));
    filter->setClearButtonEnabled(true);
    auto* list = new QListWidget;
    list->setAccessibleName(title);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setItemDelegate(new CellDelegate(list));
    list->setGridSize(cellSize);
    for (const Exhibit& exhibit : exhibits) {
        auto* item = new QListWidgetItem(exhibit.icon, exhibit.name, list);
        item->setToolTip(toolTip(exhibit.name, exhibit.hint));
        item->setSizeHint(cellSize - QSize(4, 4));
    }
    list->setCurrentRow(0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* top = new QHBoxLayout;
    top->addWidget(new Label(prompt), 2);
    top->addWidget(filter, 1);
    auto* bottom = new QHBoxLayout;
    if (option)
        bottom->addWidget(option);
    bottom->addWidget(buttons, 1);
    auto* column = new QVBoxLayout(&dialog);
    column->addLayout(top);
    column->addWidget(list);
    column->addLayout(bottom);

    QObject::connect(filter, &QLineEdit::textChanged, list,
                     [list](const QString& text) { sift(*list, text.trimmed()); });
    QObject::connect(list, &QListWidget::currentRowChanged, buttons,
                     [buttons](int row) { buttons->button(QDialogButtonBox::Ok)->setEnabled(row >= 0); });
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    filter->setFocus();
    const bool isChosen = dialog.exec() == QDialog::Accepted && list->currentRow() >= 0;
    if (option)
        option->setParent(nullptr);
    return isChosen ? std::optional<qsizetype>(list->currentRow()) : std::nullopt;
}

} // namespace dm::editor
