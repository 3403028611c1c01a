#pragma once

#include "editor/tools/play/PlaySetup.h"
#include "editor/ui/Workspace.h"

#include <QDialog>

class QAbstractButton;

namespace dm::editor {

class Label;

/// Asks who goes on a play-test, and with what help.
class PartyDialog : public QDialog {
    Q_OBJECT

public:
    PartyDialog(const Workspace& workspace, PlaySetup setup, QWidget* parent);

    const PlaySetup& setup() const { return m_setup; }

private:
    QWidget* makeRoster(const Workspace& workspace);
    QWidget* makeOption(const char* name, const QString& text, bool& option);
    void showRanks();

    PlaySetup m_setup;
    QMap<QString, QAbstractButton*> m_portraits; ///< By champion.
    Label* m_ranks;
};

} // namespace dm::editor
