#include "editor/ui/panels/inspector/ItemPicker.h"

#include "editor/ui/style/Labels.h"

#include "editor/ui/style/Widgets.h"
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QScrollBar>

namespace dm::editor {
namespace {

constexpr int itemNameRole = Qt::AccessibleTextRole;
constexpr int itemHintRole = Qt::AccessibleDescriptionRole;
constexpr QSize cell(46, 46);
constexpr int columns = 8;
constexpr int rows = 6;

/// The less, the better the words describe it. Nothing if they do not.
std::optional<int> rankOf(const QListWidgetItem& item, const QString& words)
{
    const QString name = item.data(itemNameRole).toString();
    if (sameName(name, words))
        return 0;
    if (name.contains(words, Qt::CaseInsensitive))
        return 1;
    return item.data(itemHintRole).toString().contains(words, Qt::CaseInsensitive) ? std::optional(2) : std::nullopt;
}

} // namespace

ItemPicker::ItemPicker(const Workspace& workspace, const QList<const TypeDef*>& types, QWidget* parent)
    : QFrame(parent, Qt::Popup), m_filter(new QLineEdit), m_grid(new QListWidget), m_name(new Label({}, Tone::Strong)),
      m_hint(new Label({}, Tone::Quiet))
{
    setObjectName("itemPicker");
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    m_filter->setPlaceholderText(tr("Type a name, or click a picture"));
    m_grid->setProperty("tone", "shelf");
    m_grid->setViewMode(QListView::IconMode);
    m_grid->setMovement(QListView::Static);
    m_grid->setIconSize({36, 36});
    m_grid->setGridSize(cell);
    m_grid->setFocusPolicy(Qt::NoFocus);
    m_grid->setMouseTracking(true);
    m_grid->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_grid->setFixedSize(cell.width() * columns + m_grid->verticalScrollBar()->sizeHint().width() + 8,
                         cell.height() * rows + 4);
    for (const TypeDef* type : types) {
        auto* item = new QListWidgetItem(workspace.pictures.iconOf(*type), {}, m_grid);
        item->setData(itemNameRole, type->name);
        item->setData(itemHintRole, type->hint);
        item->setSizeHint(cell);
    }
    m_hint->setWordWrap(true);
    m_hint->setAlignment(Qt::AlignTop);
    m_hint->setFixedSize(m_grid->width(), 2 * fontMetrics().lineSpacing());
    m_name->setFixedWidth(m_grid->width());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 6);
    column->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{m_filter, m_grid, m_name, m_hint})
        column->addWidget(part);

    connect(m_filter, &QLineEdit::textChanged, this, &ItemPicker::filter);
    connect(m_grid, &QListWidget::itemEntered, m_grid, qOverload<QListWidgetItem*>(&QListWidget::setCurrentItem));
    connect(m_grid, &QListWidget::currentItemChanged, this, &ItemPicker::describeCurrent);
    connect(m_grid, &QListWidget::itemClicked, this, &ItemPicker::chooseCurrent);
    filter({});
}

void ItemPicker::popUpAt(const QWidget& button)
{
    adjustSize();
    const QRect room = button.screen()->availableGeometry();
    const QRect anchor(button.mapToGlobal(QPoint()), button.size());
    const int top = anchor.bottom() + height() > room.bottom() ? anchor.top() - height() : anchor.bottom() + 1;
    move(std::max(room.left(), anchor.right() + 1 - width()), std::max(room.top(), top));
    show();
    m_filter->setFocus();
}

void ItemPicker::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event)) {
        chooseCurrent();
    } else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        const int step = event->key() == Qt::Key_Down ? 1 : -1;
        int row = m_grid->currentRow() + step;
        while (m_grid->item(row) && m_grid->item(row)->isHidden())
            row += step;
        if (m_grid->item(row))
            m_grid->setCurrentRow(row);
    } else {
        QFrame::keyPressEvent(event);
    }
}

void ItemPicker::filter(const QString& words)
{
    QListWidgetItem* best = nullptr;
    int bestRank = std::numeric_limits<int>::max();
    for (int row = 0; row < m_grid->count(); ++row) {
        QListWidgetItem* item = m_grid->item(row);
        const auto rank = rankOf(*item, words.trimmed());
        item->setHidden(!rank);
        if (rank && *rank < bestRank) {
            best = item;
            bestRank = *rank;
        }
    }
    m_grid->setCurrentItem(best);
    describeCurrent();
}

void ItemPicker::describeCurrent()
{
    const QListWidgetItem* item = m_grid->currentItem();
    m_name->setText(item ? item->data(itemNameRole).toString() : tr("No item matches."));
    m_hint->setText(item ? item->data(itemHintRole).toString() : QString());
}

void ItemPicker::chooseCurrent()
{
    if (const QListWidgetItem* item = m_grid->currentItem()) {
        close();
        emit chosen(item->data(itemNameRole).toString());
    }
}

} // namespace dm::editor
