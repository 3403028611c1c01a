#pragma once

#include "editor/ui/shell/Shell.h"

#include <QMainWindow>

namespace dm::editor {

class FileCommands;

/// One dungeon's window: a Shell with every feature installed.
class EditorWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit EditorWindow(Workspace& workspace);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void showTitle();

    Shell m_shell;
    FileCommands* m_files;
};

} // namespace dm::editor
