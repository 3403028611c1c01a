#include "editor/ui/panels/ProblemList.h"

#include "editor/tools/picking/Picking.h"
#include "editor/ui/style/Labels.h"

#include <QEvent>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>
#include <algorithm>

namespace dm::editor {
namespace {

enum Column : std::uint8_t { Gravity, Where, Message, Remedy, ColumnCount };

constexpr qsizetype mostRows = 200;
constexpr qsizetype mostMarked = 5000;

/// Makes a row as tall as its wrapped message, which a tree does not do by itself.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView* tree) : QStyledItemDelegate(tree), m_tree(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr QSize padding(16, 6);
        const QRect room(0, 0, std::max(80, m_tree->columnWidth(index.column()) - padding.width()), 0);
        return option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data().toString()).size() + padding;
    }

private:
    const QTreeView* m_tree;
};

/// Breaks a button's text into lines.
QString wrapped(const QString& text, const QFont& font, int width)
{
    QTextLayout layout(text, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines.append(text.mid(line.textStart(), line.textLength()).trimmed());
    }
    layout.endLayout();
    return lines.join('\n');
}

void ink(QTreeWidgetItem& row, const Problem& problem)
{
    row.setForeground(Gravity, inkOf(problem.severity == Severity::Error ? Tone::Danger : Tone::Accent));
    row.setForeground(Where, inkOf(Tone::Quiet));
}

QString summaryOf(qsizetype errors, qsizetype warnings)
{
    QStringList counts;
    if (errors > 0)
        counts.append(errors == 1 ? ProblemList::tr("1 error") : ProblemList::tr("%L1 errors").arg(errors));
    if (warnings > 0)
        counts.append(warnings == 1 ? ProblemList::tr("1 warning") : ProblemList::tr("%L1 warnings").arg(warnings));
    if (errors + warnings > mostRows)
        counts.append(ProblemList::tr("the first %1 shown").arg(mostRows));
    return ProblemList::tr("Problems: %1").arg(counts.isEmpty() ? ProblemList::tr("none") : counts.join(", "));
}

} // namespace

ProblemList::ProblemList(Workspace& workspace)
    : m_workspace(workspace), m_check(workspace.document, workspace.renderer->art())
{
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setColumnCount(ColumnCount);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(48);
    header()->setStretchLastSection(false);
    fitColumns();
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    // A bar that came and went would wrap the messages anew, and at some sizes the tree would never settle.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QScrollBar* bar = verticalScrollBar();
    bar->setEnabled(false);
    connect(bar, &QScrollBar::rangeChanged, bar, [bar](int /*least*/, int most) { bar->setEnabled(most > 0); });
    setItemDelegateForColumn(Message, new WrappingDelegate(this));
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });

    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, &ProblemList::check);
    connect(&workspace.document, &Document::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&workspace.document, &Document::replaced, &m_pause, qOverload<>(&QTimer::start));
    connect(this, &QTreeWidget::itemClicked, this, &ProblemList::visit);
    connect(this, &QTreeWidget::itemActivated, this, &ProblemList::visit);
    m_pause.start();
}

void ProblemList::check()
{
    if (m_workspace.tools.isStroking() || m_workspace.document.isBusy()) {
        m_pause.start();
        return;
    }
    using enum LiveCheck::Outcome;
    const LiveCheck::Outcome outcome = m_check.catchUp();
    if (outcome == Same)
        return;
    if (outcome == Different || !m_problems.isEmpty()) {
        m_problems = outcome == Different ? m_check.firstProblems(mostMarked) : QList<Problem>();
        refill();
        emit problemsChanged();
    }
    if (outcome == Pending) {
        const int percent = m_check.percent();
        emit summarised(percent > 0 ? tr("Problems: checking, %1%").arg(percent) : tr("Problems: checking…"));
        m_pause.start();
    } else {
        emit summarised(summaryOf(m_check.count(Severity::Error), m_check.count(Severity::Warning)));
    }
}

void ProblemList::changeEvent(QEvent* event)
{
    QTreeWidget::changeEvent(event);
    if (event->type() != QEvent::PaletteChange)
        return;
    for (int row = 0; row < topLevelItemCount(); ++row)
        ink(*topLevelItem(row), m_problems[row]);
}

void ProblemList::visitNext()
{
    if (topLevelItemCount() == 0)
        return;
    setCurrentItem(topLevelItem((currentIndex().row() + 1) % topLevelItemCount()));
    visit(currentItem());
}

void ProblemList::fitColumns()
{
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(Message, QHeaderView::Stretch);
}

void ProblemList::refill()
{
    const int scrolled = verticalScrollBar()->value();
    clear();
    // A tree whose columns fit themselves measures every row again for each text or button that it is given.
    QList<QTreeWidgetItem*> rows;
    for (const Problem& problem : m_problems.mid(0, mostRows))
        rows.append(makeRow(problem));
    header()->setSectionResizeMode(QHeaderView::Fixed);
    addTopLevelItems(rows);
    for (qsizetype index = 0; index < rows.size(); ++index)
        addFixButton(rows[index], m_problems[index]);
    fitColumns();
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

QTreeWidgetItem* ProblemList::makeRow(const Problem& problem) const
{
    const bool isError = problem.severity == Severity::Error;
    auto* row = new QTreeWidgetItem;
    row->setText(Gravity, isError ? tr("Error") : tr("Warning"));
    ink(*row, problem);
    if (const auto place = problem.place) {
        const QString& level = m_workspace.document.dungeon().levels[place->level].name;
        row->setText(Where, tr("%1  %2, %3")
                                .arg(fontMetrics().elidedText(level, Qt::ElideRight, 120),
                                     QString::number(place->tile.x), QString::number(place->tile.y)));
    }
    row->setText(Message, problem.message);
    row->setToolTip(Message, editor::toolTip(problem.rule, problem.message));
    return row;
}

void ProblemList::addFixButton(QTreeWidgetItem* row, const Problem& problem)
{
    if (const auto& fix = problem.fix) {
        auto* button = new QPushButton(withoutMnemonics(wrapped(fix->label, font(), 180)));
        button->setObjectName("fix");
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, problem] { applyFix(problem); });
        setItemWidget(row, Remedy, button);
    }
}

void ProblemList::visit(QTreeWidgetItem* row)
{
    Document& document = m_workspace.document;
    const auto place = m_problems[indexOfTopLevelItem(row)].place;
    if (!place || !contains(document.dungeon(), *place))
        return;
    document.select(mechanismsAt(document.dungeon(), *place).value(0, ObjectRef::tile(*place)));
    emit visited(place->tile);
}

void ProblemList::applyFix(const Problem& problem)
{
    // That may enter a half-typed value, which may mend the problem.
    m_workspace.document.settle();
    const std::optional<Fix> fix = m_check.fixFor(problem);
    if (!fix)
        return;
    Transaction(m_workspace.document, fix->label).applySweeping([&fix](Transaction& edit) {
        Dungeon fixed = edit.dungeon();
        fix->apply(fixed);
        edit.become(fixed);
    });
}

} // namespace dm::editor
