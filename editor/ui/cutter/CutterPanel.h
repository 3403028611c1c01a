#pragma once

#include "editor/ui/cutter/FrameTable.h"

#include <QWidget>

class QLineEdit;
class QSpinBox;

namespace dm::editor {

/// Beside the sheet: the two ways to cut it, the table of frames, and the name, timing and preview of those chosen.
/// Its fields are "cellWidth", "cellHeight", "margin", "spacing", "gap", "frames", "frameName" and "ticks".
class CutterPanel : public QWidget {
    Q_OBJECT

public:
    explicit CutterPanel(FrameTable& table);

    /// Enters a name or number that is half typed.
    void settle();

signals:
    void refused(const QString& cause);

private:
    struct Cut {
        FrameTable::Run run;
        std::function<Result<QList<QRect>>(const QImage&)> findFrames;
    };

    QLayout* makeCutting();
    QWidget* makeList();
    QLayout* makeChosen();
    void cut(Cut wanted);
    void showChosen();

    FrameTable& m_table;
    QLineEdit* m_name;
    QSpinBox* m_ticks;
    std::optional<Cut> m_nextCut;
    bool m_isCutting = false;
};

} // namespace dm::editor
