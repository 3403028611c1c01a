#pragma once

#include "editor/ui/shell/Shell.h"

#include <QObject>

namespace dm::editor {

class PlayPanel;
class PlaySession;

/// Makes room in the window for a play-test while it is on, and gives the room back afterwards.
class PlayDocks : public QObject {
    Q_OBJECT

public:
    PlayDocks(Shell& shell, PlaySession& session, PlayPanel& panel);

    /// Brings the game to the front, and gives it the keys.
    void present();
    /// Between a large window of its own and its place beside the map.
    void toggleEnlarged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeRoom();
    void giveRoomBack();
    void resizeColumn(QDockWidget* upper, QSize size);
    void releaseKeys();

    PlaySession& m_session;
    PlayPanel& m_panel;
    QMainWindow& m_window;
    QWidget& m_map;
    QDockWidget* m_preview;  ///< The dock that the game lies over.
    QDockWidget* m_below;    ///< The one under that, which gives up its room.
    QDockWidget* m_problems; ///< The one that the log lies over.
    QDockWidget* m_game;
    QDockWidget* m_log;
    std::optional<QSize> m_formerSize; ///< The preview's, while there is room for the game.
};

} // namespace dm::editor
