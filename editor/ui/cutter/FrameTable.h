#pragma once

#include "common/art/cutter/CutSheet.h"

#include <QAbstractTableModel>
#include <QItemSelectionModel>
#include <QUndoStack>

namespace dm::editor {

/// The sheet in the cutter, a row for each frame, with its history and what is chosen in it.
class FrameTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Column : std::uint8_t { Name, Ticks, X, Y, Width, Height };
    /// Changes of one kind, one after the other, are one step of the history.
    enum class Run : std::int8_t { None = -1, Grid, Islands, Nudge };

    FrameTable();

    const CutSheet& sheet() const { return m_sheet; }
    const QList<NamedFrame>& frames() const { return m_sheet.frames; }
    QUndoStack& history() { return m_history; }
    QItemSelectionModel& selection() { return m_selection; }

    /// Starts again, with no history.
    void setSheet(CutSheet sheet);
    /// For a copy of the same picture.
    void setPicturePath(const QString& path) { m_sheet.picturePath = path; }
    /// In order.
    QList<int> chosen() const;
    void choose(const QList<int>& rows);

    void recut(const QList<QRect>& rects, Run run);
    void add(const QRect& rect);
    /// These keep the frames inside the picture.
    void reshape(int row, const QRect& rect);
    void moveChosen(QPoint by, Run run = Run::None);
    QPoint possibleMove(QPoint wanted) const;
    void nameChosen(const QString& name);
    void timeChosen(int ticks);
    /// By one row, up for -1 and down for 1.
    void reorderChosen(int step);
    void removeChosen();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& cell) const override;
    bool setData(const QModelIndex& cell, const QVariant& value, int role) override;

signals:
    void replaced();
    /// The frames, or which are chosen.
    void changed();

private:
    class Step;

    void edit(QList<NamedFrame> next, const QList<int>& rows, Run run = Run::None);
    void editChosen(const std::function<void(NamedFrame&)>& change, Run run = Run::None);
    void show(const QList<NamedFrame>& next);

    CutSheet m_sheet;
    QUndoStack m_history;
    QItemSelectionModel m_selection{this};
};

} // namespace dm::editor
