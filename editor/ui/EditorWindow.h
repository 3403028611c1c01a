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

    /// Shows the welcome page, unless that would hide a message such as the offer of recovered work.
    void greet();
    /// As File > Open does, whatever its format.
    void open(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void showTitle();

    Shell m_shell;
    FileCommands* m_files;
    WelcomePage* m_welcomePage = nullptr;
};

} // namespace dm::editor
