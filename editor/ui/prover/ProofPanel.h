#pragma once

#include "editor/ui/prover/ProofSession.h"
#include "editor/ui/style/Labels.h"

#include <QTimer>

class QListWidget;
class QListWidgetItem;
class QProgressBar;
class QPushButton;
class QToolBar;

namespace dm::editor {

/// The verdict and its evidence, or the progress toward one.
class ProofPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProofPanel(ProofSession& session);

    QToolBar& buttons() const { return *m_buttons; }

signals:
    void visited(dm::Site site);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void showProgress();
    void showVerdict();
    void fillList(const prover::Proof& proof);
    void addHeading(const QString& title);
    void addRow(const QString& text, std::optional<Site> site, Tone tone = Tone::Normal);
    void visit(const QListWidgetItem* row);

    ProofSession& m_session;
    Label* m_verdict;
    Label* m_meaning;
    QPushButton* m_start;
    QProgressBar* m_bar;
    QToolBar* m_buttons;
    QListWidget* m_list;
    QList<std::optional<Site>> m_sites; ///< By row.
    QTimer m_poll;
};

} // namespace dm::editor
