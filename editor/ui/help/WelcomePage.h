#pragma once

#include "editor/ui/Workspace.h"

#include <QPointer>
#include <QWidget>

class QListWidget;
class QMainWindow;

namespace dm::editor {

class FileCommands;

/// Ways to begin: a new dungeon, a recent one or an example. It covers all of its window but the menus, until a
/// dungeon is opened or edited.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(Workspace& workspace, FileCommands& files, QMainWindow& frame);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeSide(FileCommands& files);
    void cover();

    QMainWindow& m_frame;
    QListWidget* m_recent;
    QWidget* m_recentTitle;
    QList<QPointer<QWidget>> m_covered; ///< Disabled meanwhile, so that no key goes to what cannot be seen.
};

} // namespace dm::editor
