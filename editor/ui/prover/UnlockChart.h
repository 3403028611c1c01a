#pragma once

#include "editor/ui/prover/ProofSession.h"
#include "editor/ui/style/Pictures.h"

#include <QWidget>

namespace dm::editor {

/// What unlocks what, from the start at the left to the exit at the right. It is as large as the chart.
class UnlockChart : public QWidget {
    Q_OBJECT

public:
    UnlockChart(const ProofSession& session, const Pictures& pictures);

    /// By node.
    const QList<QRect>& boxes() const { return m_boxes; }

signals:
    void visited(dm::Site site);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void layOut();
    std::optional<int> nodeAt(QPoint point) const;
    void paintEdges(QPainter& painter, const prover::Chart& chart) const;
    void paintNode(QPainter& painter, const prover::Proof& proof, int index) const;

    const ProofSession& m_session;
    const Pictures& m_pictures;
    QList<QRect> m_boxes;
    std::optional<int> m_hovered;
};

} // namespace dm::editor
