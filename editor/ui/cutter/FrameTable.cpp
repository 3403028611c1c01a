#include "editor/ui/cutter/FrameTable.h"

#include "editor/ui/style/Pictures.h"

#include <algorithm>

namespace dm::editor {

class FrameTable::Step : public QUndoCommand {
public:
    Step(FrameTable& table, QList<NamedFrame> frames, QList<int> rows, Run run)
        : m_table(table), m_before{table.frames(), table.chosen()}, m_after{std::move(frames), std::move(rows)},
          m_run(run)
    {
    }

    void undo() override { apply(m_before); }
    void redo() override { apply(m_after); }
    int id() const override { return static_cast<int>(m_run); }

    bool mergeWith(const QUndoCommand* next) override
    {
        m_after = static_cast<const Step*>(next)->m_after;
        return true;
    }

private:
    struct State {
        QList<NamedFrame> frames;
        QList<int> chosen;
    };

    void apply(const State& state)
    {
        m_table.show(state.frames);
        m_table.choose(state.chosen);
        emit m_table.changed();
    }

    FrameTable& m_table;
    State m_before;
    State m_after;
    Run m_run;
};

FrameTable::FrameTable()
{
    connect(&m_selection, &QItemSelectionModel::selectionChanged, this, &FrameTable::changed);
}

void FrameTable::setSheet(CutSheet sheet)
{
    beginResetModel();
    m_sheet = std::move(sheet);
    endResetModel();
    m_history.clear();
    emit replaced();
    choose({0});
    emit changed();
}

QList<int> FrameTable::chosen() const
{
    QList<int> rows;
    for (const QItemSelectionRange& range : m_selection.selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.append(row);
    }
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

void FrameTable::choose(const QList<int>& rows)
{
    if (rows == chosen())
        return;
    QItemSelection wanted;
    for (const int row : rows) {
        if (row >= rowCount())
            continue;
        const bool runsOn = !wanted.isEmpty() && wanted.last().bottom() == row - 1;
        wanted.select(index(runsOn ? wanted.takeLast().top() : row, 0), index(row, columnCount() - 1));
    }
    m_selection.setCurrentIndex(index(rows.value(rows.size() - 1, -1), 0), QItemSelectionModel::NoUpdate);
    m_selection.select(wanted, QItemSelectionModel::ClearAndSelect);
}

void FrameTable::recut(const QList<QRect>& rects, Run run)
{
    edit(m_sheet.recut(rects), {0}, run);
}

void FrameTable::add(const QRect& rect)
{
    if (const QRect inside = rect & m_sheet.picture.rect(); !inside.isEmpty())
        edit(frames() + QList<NamedFrame>{{m_sheet.freshName(), {inside, {}, 1}}}, {rowCount()});
}

void FrameTable::reshape(int row, const QRect& rect)
{
    QList<NamedFrame> next = frames();
    next[row].frame.rect = rect & m_sheet.picture.rect();
    if (!next[row].frame.rect.isEmpty())
        edit(next, chosen());
}

QPoint FrameTable::possibleMove(QPoint wanted) const
{
    QRect all;
    for (const int row : chosen())
        all |= frames()[row].frame.rect;
    const QPoint room = m_sheet.picture.rect().bottomRight() - all.bottomRight();
    return {std::max(std::min(wanted.x(), room.x()), -all.x()), std::max(std::min(wanted.y(), room.y()), -all.y())};
}

void FrameTable::moveChosen(QPoint by, Run run)
{
    editChosen([step = possibleMove(by)](NamedFrame& named) { named.frame.rect.translate(step); }, run);
}

void FrameTable::nameChosen(const QString& name)
{
    if (!name.trimmed().isEmpty())
        editChosen([&](NamedFrame& named) { named.name = name.trimmed(); });
}

void FrameTable::timeChosen(int ticks)
{
    editChosen([=](NamedFrame& named) { named.frame.ticks = ticks; });
}

void FrameTable::reorderChosen(int step)
{
    QList<int> rows = chosen();
    if (rows.isEmpty() || rows.first() + step < 0 || rows.last() + step >= rowCount())
        return;
    QList<NamedFrame> next = frames();
    for (qsizetype turn = 0; turn < rows.size(); ++turn) {
        int& row = rows[step < 0 ? turn : rows.size() - 1 - turn];
        next.swapItemsAt(row, row + step);
        row += step;
    }
    edit(next, rows);
}

void FrameTable::removeChosen()
{
    QList<NamedFrame> next = frames();
    for (QList<int> rows = chosen(); !rows.isEmpty();)
        next.removeAt(rows.takeLast());
    edit(next, {});
}

int FrameTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(frames().size());
}

int FrameTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(Column::Height) + 1;
}

QVariant FrameTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Name"), tr("Ticks"), tr("X"), tr("Y"), tr("W"), tr("H")}.value(section);
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignVCenter | (section == 0 ? Qt::AlignLeft : Qt::AlignRight));
    return QAbstractTableModel::headerData(section, orientation, role);
}

QVariant FrameTable::data(const QModelIndex& cell, int role) const
{
    if (!cell.isValid())
        return {};
    const auto& [name, frame] = frames()[cell.row()];
    const QRect& rect = frame.rect;
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return QVariantList{name, frame.ticks, rect.x(), rect.y(), rect.width(), rect.height()}.at(cell.column());
    if (role == Qt::TextAlignmentRole)
        return headerData(cell.column(), Qt::Horizontal, role);
    if (role == Qt::DecorationRole && static_cast<Column>(cell.column()) == Column::Name) {
        constexpr QSize thumbnail{48, 48};
        const QImage fitted = scaledToFit(m_sheet.picture.copy(rect), thumbnail);
        const QSize slack = (thumbnail - fitted.size()) / 2;
        return QIcon(QPixmap::fromImage(fitted.copy({{-slack.width(), -slack.height()}, thumbnail})));
    }
    return {};
}

Qt::ItemFlags FrameTable::flags(const QModelIndex& cell) const
{
    return QAbstractTableModel::flags(cell).setFlag(Qt::ItemIsEditable, cell.isValid());
}

bool FrameTable::setData(const QModelIndex& cell, const QVariant& value, int /*role*/)
{
    if (!cell.isValid())
        return false;
    QList<NamedFrame> next = frames();
    auto& [name, frame] = next[cell.row()];
    QRect& rect = frame.rect;
    const QSize whole = m_sheet.picture.size();
    const auto within = [&](int least, int most) { return std::max(least, std::min(value.toInt(), most)); };
    switch (static_cast<Column>(cell.column())) {
    case Column::Name:
        name = value.toString().trimmed();
        break;
    case Column::Ticks:
        frame.ticks = within(1, limits::sheetNumber);
        break;
    case Column::X:
        rect.moveLeft(within(0, whole.width() - rect.width()));
        break;
    case Column::Y:
        rect.moveTop(within(0, whole.height() - rect.height()));
        break;
    case Column::Width:
        rect.setWidth(within(1, whole.width() - rect.x()));
        break;
    case Column::Height:
        rect.setHeight(within(1, whole.height() - rect.y()));
        break;
    }
    if (name.isEmpty())
        return false;
    edit(next, chosen());
    return true;
}

void FrameTable::edit(QList<NamedFrame> next, const QList<int>& rows, Run run)
{
    if (next != frames())
        m_history.push(new Step(*this, std::move(next), rows, run));
}

void FrameTable::editChosen(const std::function<void(NamedFrame&)>& change, Run run)
{
    QList<NamedFrame> next = frames();
    for (const int row : chosen())
        change(next[row]);
    edit(next, chosen(), run);
}

/// Rows come and go at the end, since a reset would lose the view's place.
void FrameTable::show(const QList<NamedFrame>& next)
{
    const int count = static_cast<int>(next.size());
    if (count > rowCount()) {
        beginInsertRows({}, rowCount(), count - 1);
        m_sheet.frames = next;
        endInsertRows();
    } else if (count < rowCount()) {
        beginRemoveRows({}, count, rowCount() - 1);
        m_sheet.frames = next;
        endRemoveRows();
    } else {
        m_sheet.frames = next;
    }
    if (count > 0)
        emit dataChanged(index(0, 0), index(count - 1, columnCount() - 1));
}

} // namespace dm::editor
