#include "editor/ui/play/PlayDocks.h"

#include "editor/ui/map/MapCanvas.h"
#include "editor/ui/play/FiringLog.h"
#include "editor/ui/play/PlayPanel.h"
#include "game/view/table/ScreenLayout.h"

#include <QDockWidget>
#include <QEvent>
#include <QMainWindow>
#include <QScreen>
#include <QStatusBar>

namespace dm::editor {

PlayDocks::PlayDocks(Shell& shell, PlaySession& session, PlayPanel& panel)
    : QObject(&shell.window), m_session(session), m_panel(panel), m_window(shell.window), m_map(shell.map),
      m_preview(shell.frontDock(Berth::UpperRight)), m_below(shell.frontDock(Berth::Right)),
      m_problems(shell.frontDock(Berth::Bottom)),
      m_game(shell.addDock("playDock", tr("Play"), Berth::UpperRight, &panel))
{
    auto* log = new FiringLog(session);
    m_log = shell.addDock("firingDock", tr("Wires fired"), Berth::Bottom, log);
    m_game->hide();
    m_log->hide();
    m_game->installEventFilter(this);
    connect(log, &FiringLog::visited, this, [&shell](const QString& id) {
        if (const std::optional<ObjectRef> object = shell.document.ids().find(id))
            shell.goTo(*object);
    });
    connect(&session, &PlaySession::began, this, &PlayDocks::makeRoom);
    connect(&session, &PlaySession::stopped, this, &PlayDocks::giveRoomBack);
    connect(&panel, &PlayPanel::escaped, this, &PlayDocks::releaseKeys);
    connect(&panel, &PlayPanel::enlargeAsked, this, &PlayDocks::toggleEnlarged);
    // A dock behind another keeps the focus, and the game would go on unseen.
    connect(m_game, &QDockWidget::visibilityChanged, this, [this](bool isVisible) {
        if (!isVisible && m_panel.hasKeys() && !m_game->isFloating())
            m_map.setFocus();
    });
}

void PlayDocks::present()
{
    Shell::present(m_game);
    m_panel.takeKeys();
}

void PlayDocks::makeRoom()
{
    if (m_formerSize)
        return;
    m_formerSize = m_preview->size();
    Shell::present(m_game);
    Shell::present(m_log);
    if (m_game->isFloating())
        return;
    // The game's own size, or as near to it as leaves the map a fair share.
    const int width = std::max(std::min(screen::size.width(), m_window.width() * 5 / 12), m_formerSize->width() - 4);
    const QSize size = m_panel.sizeFor(width);
    resizeColumn(m_game, size.grownBy({0, m_game->titleBarWidget()->sizeHint().height(), 0, 0}));
}

void PlayDocks::resizeColumn(QDockWidget* upper, QSize size)
{
    const int rest = m_window.statusBar()->y() - m_window.centralWidget()->y() - size.height();
    m_window.resizeDocks({upper}, {size.width()}, Qt::Horizontal);
    m_window.resizeDocks({upper, m_below}, {size.height(), std::max(rest, 1)}, Qt::Vertical);
}

void PlayDocks::giveRoomBack()
{
    const std::optional<QSize> size = std::exchange(m_formerSize, std::nullopt);
    m_game->hide();
    m_log->hide();
    m_problems->raise();
    if (size && !m_preview->isHidden()) {
        m_preview->raise();
        resizeColumn(m_preview, *size);
    }
}

void PlayDocks::toggleEnlarged()
{
    m_game->setFloating(!m_game->isFloating());
    if (m_game->isFloating()) {
        const QRect room = m_window.screen()->availableGeometry();
        const QSize largest = screen::size.scaled(room.size() * 0.82, Qt::KeepAspectRatio);
        QRect frame({}, m_panel.sizeFor(largest.width()) + (m_game->size() - m_panel.size()));
        frame.moveCenter(room.center());
        m_game->setGeometry(frame);
    }
    present();
}

void PlayDocks::releaseKeys()
{
    m_window.activateWindow();
    m_map.setFocus();
}

bool PlayDocks::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Close)
        m_session.stop();
    return false;
}

} // namespace dm::editor
