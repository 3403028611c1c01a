#include "editor/ui/panels/find/FindPanel.h"

#include "editor/ui/style/Icons.h"
#include "editor/ui/style/Labels.h"
#include "editor/ui/style/Widgets.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QTreeView>

namespace dm::editor {

FindPanel::FindPanel(Workspace& workspace)
    : m_workspace(workspace), m_table(new HitTable(workspace)), m_query(new QLineEdit),
      m_count(new Label({}, Tone::Quiet)), m_list(new QTreeView)
{
    setObjectName("find");
    m_table->setParent(this);
    m_query->setObjectName("query");
    m_query->setPlaceholderText(tr("A type, an id or some text, on any level"));
    m_query->setAccessibleName(tr("Find"));
    m_query->setClearButtonEnabled(true);
    m_query->addAction(icon(Glyph::Find), QLineEdit::LeadingPosition);
    m_count->setObjectName("hitCount");
    m_list->setObjectName("hits");
    m_list->setAccessibleName(tr("Found"));
    m_list->setModel(m_table);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setIconSize({20, 20});
    m_list->setFocusPolicy(Qt::TabFocus);
    m_list->setMinimumHeight(44);
    m_list->header()->setResizeContentsPrecision(100);
    m_list->header()->setMaximumSectionSize(230);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 6, 8, 2);
    grid->setVerticalSpacing(4);
    grid->setHorizontalSpacing(10);
    grid->addWidget(m_query, 0, 0);
    grid->addWidget(m_count, 0, 1);
    grid->addWidget(m_list, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    m_pause.setSingleShot(true);
    m_pause.setInterval(80);
    connect(m_query, &QLineEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &FindPanel::searchAnew);
    m_more.setSingleShot(true);
    m_more.callOnTimeout(this, &FindPanel::findMore);
    connect(m_list, &QTreeView::clicked, this, &FindPanel::visit);
    connect(m_list, &QTreeView::activated, this, &FindPanel::visit);
    connect(&workspace.document, &Document::replaced, this, &FindPanel::searchAnew);
    connect(&workspace.document, &Document::changed, this, &FindPanel::follow);
}

void FindPanel::startFinding()
{
    m_query->setFocus();
    m_query->selectAll();
}

void FindPanel::setInSight(bool isInSight)
{
    if (std::exchange(m_isInSight, isInSight) != isInSight)
        searchAnew();
}

void FindPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit finished();
    else if (m_query->hasFocus() && (isEnter(*event) || event->key() == Qt::Key_Down))
        step(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else if (m_query->hasFocus() && event->key() == Qt::Key_Up)
        step(-1);
    else
        QWidget::keyPressEvent(event);
}

void FindPanel::searchAnew()
{
    m_pause.stop();
    m_search = m_isInSight ? Search(m_workspace.document.dungeon(), m_query->text()) : Search();
    showHits();
    for (const int column : {HitTable::What, HitTable::Id, HitTable::Where}) {
        m_list->resizeColumnToContents(column);
        m_list->setColumnWidth(column, m_list->columnWidth(column) + 14);
    }
}

void FindPanel::findMore()
{
    // To list the hits and repaint the map costs more than to search a slice.
    constexpr int showingMilliseconds = 250;
    m_search.findMore(m_workspace.document.dungeon());
    if (m_search.scan().isDone() || m_sinceShown.hasExpired(showingMilliseconds))
        showHitsInPlace();
    else
        m_more.start();
}

void FindPanel::follow(const ChangeEvent& event)
{
    if (m_search.follow(m_workspace.document.dungeon(), event))
        showHitsInPlace();
}

void FindPanel::showHitsInPlace()
{
    const int scrolled = m_list->verticalScrollBar()->value();
    const SearchHit current = m_table->hits().value(m_list->currentIndex().row());
    showHits();
    m_list->setCurrentIndex(m_table->index(static_cast<int>(m_table->hits().indexOf(current)), 0));
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
}

void FindPanel::showHits()
{
    m_table->setHits(m_search.hits());
    const qsizetype count = m_table->hits().size();
    if (m_query->text().trimmed().isEmpty())
        m_count->clear();
    else if (!m_search.scan().isDone())
        m_count->setText(tr("Searching, %1%").arg(m_search.scan().percent(m_workspace.document.dungeon())));
    else if (m_search.isCutShort())
        m_count->setText(tr("Only the first %L1 are listed. Another word finds fewer.").arg(count));
    else
        m_count->setText(count == 0 ? tr("Nothing found") : tr("%L1 found. Enter goes to the next.").arg(count));
    if (!m_search.scan().isDone())
        m_more.start();
    m_sinceShown.start();
    emit hitsChanged();
}

void FindPanel::step(int rows)
{
    if (m_pause.isActive())
        searchAnew();
    const auto count = static_cast<int>(m_table->hits().size());
    if (count == 0)
        return;
    const int current = rows < 0 ? std::max(0, m_list->currentIndex().row()) : m_list->currentIndex().row();
    m_list->setCurrentIndex(m_table->index((current + rows + count) % count, 0));
    visit(m_list->currentIndex());
}

void FindPanel::visit(const QModelIndex& index)
{
    const ObjectRef object = m_table->hits().at(index.row()).object;
    emit visited(object);
}

} // namespace dm::editor
