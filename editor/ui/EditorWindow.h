#pragma once

#include "editor/ui/shell/Shell.h"

#include <QMainWindow>

namespace dm::editor {

class FileCommands;
class WelcomePage;

/// One dungeon's window: a Shell with every feature installed.
class EditorWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit EditorWindow(Workspace& workspace);

    WelcomePage& welcomePage() const { return *m_welcomePage; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void showTitle();

    Shell m_shell;
    FileCommands* m_files;
    WelcomePage* m_welcomePage = nullptr;
};

} // namespace dm::editor
