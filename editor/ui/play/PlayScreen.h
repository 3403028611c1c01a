#pragma once

#include "editor/tools/play/PlaySession.h"
#include "game/ui/GameWindow.h"

namespace dm::editor {

/// The game's screen, showing a session that is on. While it has the focus, the editor's plain keys are the game's.
class PlayScreen : public GameWindow {
    Q_OBJECT

public:
    PlayScreen(std::shared_ptr<const Renderer> renderer, PlaySession& session);

    QSize sizeHint() const override;
    /// Dims the screen under these words. Empty words take that away.
    void setInvitation(const QString& words);

signals:
    void escaped();
    void enlargeAsked();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    PlaySession& m_session;
    QString m_invitation;
};

} // namespace dm::editor
