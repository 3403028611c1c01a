#include "editor/ui/cutter/CutterPanel.h"

#include "editor/ui/cutter/FramePreview.h"
#include "editor/ui/style/Labels.h"

#include "editor/ui/style/Widgets.h"
#include "game/ui/Waiting.h"
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QTreeView>
#include <algorithm>

namespace dm::editor {
namespace {

QSpinBox* numberBox(const char* objectName, int least, int value, const QString& hint)
{
    QSpinBox* box = makeNumberBox(objectName, value, least, limits::sheetNumber);
    box->setKeyboardTracking(false);
    box->setToolTip(hint);
    return box;
}

QPushButton* button(const char* objectName, const QString& text, const QString& hint)
{
    QPushButton* made = makePlainButton(text, objectName);
    made->setToolTip(hint);
    return made;
}

} // namespace

CutterPanel::CutterPanel(FrameTable& table)
    : m_table(table), m_name(new QLineEdit),
      m_ticks(numberBox("ticks", 1, 1, tr("How long each chosen frame shows. There are 30 ticks a second.")))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(makeCutting());
    column->addWidget(makeList(), 1);
    column->addLayout(makeChosen());
    setFixedWidth(420);
    connect(&table, &FrameTable::changed, this, &CutterPanel::showChosen);
    showChosen();
}

void CutterPanel::settle()
{
    if (m_name->isModified())
        m_table.nameChosen(m_name->text());
    if (auto* box = qobject_cast<QSpinBox*>(focusWidget()))
        box->interpretText();
    // A cell that is being edited has a widget, and is entered when it is left.
    if (findChild<QTreeView*>()->viewport()->findChild<QWidget*>()) {
        QItemSelectionModel& selection = m_table.selection();
        const QModelIndex cell = selection.currentIndex();
        selection.clearCurrentIndex();
        selection.setCurrentIndex(cell, QItemSelectionModel::NoUpdate);
    }
}

QLayout* CutterPanel::makeCutting()
{
    QSpinBox* across = numberBox("cellWidth", 1, 32, tr("The width of a cell, in pixels."));
    QSpinBox* down = numberBox("cellHeight", 1, 32, tr("The height of a cell, in pixels."));
    QSpinBox* margin = numberBox("margin", 0, 0, tr("Pixels before the first row and column."));
    QSpinBox* spacing = numberBox("spacing", 0, 0, tr("Pixels between cells."));
    QSpinBox* gap = numberBox("gap", 0, 0, tr("Islands with at most this many pixels between them are one frame."));
    QPushButton* grid = button("cutByGrid", tr("Cut by &Grid"), tr("Make a frame of each cell that is not empty."));
    QPushButton* islands =
        button("cutByIslands", tr("Find &Islands"), tr("Make a frame of each patch that has clear pixels all round."));

    const auto byGrid = [=, this] {
        const SheetGrid cells{{across->value(), down->value()}, margin->value(), spacing->value()};
        cut({FrameTable::Run::Grid, [cells](const QImage& picture) { return cutByGrid(picture, cells, {}); }});
    };
    const auto byIslands = [=, this] {
        cut({FrameTable::Run::Islands,
             [pixels = gap->value()](const QImage& picture) { return cutByIslands(picture, pixels, {}); }});
    };
    connect(grid, &QPushButton::clicked, this, byGrid);
    connect(islands, &QPushButton::clicked, this, byIslands);
    connect(gap, &QSpinBox::valueChanged, this, byIslands);

    auto* fields = new QGridLayout;
    fields->setVerticalSpacing(3);
    int column = 0;
    for (const auto& [title, box] :
         {std::pair{tr("Width"), across}, {tr("Height"), down}, {tr("Margin"), margin}, {tr("Spacing"), spacing}}) {
        connect(box, &QSpinBox::valueChanged, this, byGrid);
        fields->addWidget(new Label(title, Tone::Quiet), 0, column);
        fields->addWidget(box, 1, column++);
    }
    fields->addWidget(grid, 1, column);
    fields->setRowMinimumHeight(2, 3);
    auto* joining = new Label(tr("Or find patches, joined across a gap of"), Tone::Quiet);
    fields->addWidget(joining, 3, 0, 1, 3);
    fields->addWidget(gap, 3, 3);
    fields->addWidget(islands, 3, column);
    return fields;
}

QWidget* CutterPanel::makeList()
{
    auto* list = new QTreeView;
    list->setObjectName("frames");
    list->setModel(&m_table);
    list->setSelectionModel(&m_table.selection());
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setAllColumnsShowFocus(true);
    list->setIconSize({24, 24});
    QHeaderView* header = list->header();
    header->setStretchLastSection(false);
    header->setSectionsMovable(false);
    header->setDefaultSectionSize(48);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    return list;
}

QLayout* CutterPanel::makeChosen()
{
    m_name->setObjectName("frameName");
    m_name->setMaxLength(CutSheet::longestName);
    m_name->setToolTip(tr("What a catalog calls the chosen frames."));
    connect(m_name, &QLineEdit::editingFinished, this, &CutterPanel::settle);
    connect(m_ticks, &QSpinBox::valueChanged, &m_table, &FrameTable::timeChosen);
    connect(m_ticks, &QSpinBox::editingFinished, this, [this] {
        // Where the chosen frames differ, the box shows the first one's ticks, and Enter gives those to all.
        if (m_ticks->hasFocus())
            m_table.timeChosen(m_ticks->value());
    });

    auto* advice = new Label(tr("Choose several frames and give them one name to make an animation."), Tone::Quiet);
    advice->setWordWrap(true);
    advice->setAlignment(Qt::AlignTop);
    auto* form = new QFormLayout;
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("&Ticks"), m_ticks);
    form->addRow(advice);
    auto* row = new QHBoxLayout;
    row->addLayout(form, 1);
    row->addWidget(new FramePreview(m_table));
    return row;
}

void CutterPanel::cut(Cut wanted)
{
    // A number box whose arrow is held goes on stepping behind the dialog of progress. Its last value is cut next.
    m_nextCut = std::move(wanted);
    if (m_isCutting)
        return;
    const QScopedValueRollback cutting(m_isCutting, true);
    while (const std::optional<Cut> next = std::exchange(m_nextCut, std::nullopt)) {
        const auto rects =
            waitFor(this, tr("Cutting the sheet…"), [&] { return next->findFrames(m_table.sheet().picture); });
        if (!rects)
            return;
        if (*rects)
            m_table.recut(**rects, next->run);
        else
            emit refused(rects->error().cause);
    }
}

void CutterPanel::showChosen()
{
    const QList<int> rows = m_table.chosen();
    const NamedFrame first = m_table.frames().value(rows.value(0, -1));
    const bool shareName = std::ranges::all_of(rows, [&](int row) { return m_table.frames()[row].name == first.name; });
    const QSignalBlocker quiet(m_ticks);
    m_name->setText(shareName ? first.name : QString());
    m_name->setPlaceholderText(shareName ? QString() : tr("One name for these %1").arg(rows.size()));
    m_ticks->setValue(first.frame.ticks);
    m_name->setEnabled(!rows.isEmpty());
    m_ticks->setEnabled(!rows.isEmpty());
}

} // namespace dm::editor
