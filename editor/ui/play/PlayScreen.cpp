#include "editor/ui/play/PlayScreen.h"

#include "editor/ui/style/Theme.h"
#include "game/ui/session/Host.h"
#include "game/view/table/ScreenLayout.h"

#include <QKeyEvent>
#include <QPainter>

namespace dm::editor {
namespace {

/// A play-test has no files: its one save is the session's mark.
class MarkHost : public Host {
public:
    MarkHost(GameWindow& game, PlaySession& session) : Host(game, &game), m_session(session)
    {
        // The map and its notes are of the game that was, whose levels may be gone.
        connect(&game, &GameWindow::gameBegan, &menu(), &Menu::dismiss);
    }

private:
    void quickSave() override { m_session.mark(); }
    void quickLoad() override { m_session.goBackToMark(); }
    void offerLoad() override { quickLoad(); }

    PlaySession& m_session;
};

bool isForEditor(const QKeyEvent& event)
{
    const int key = event.key();
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) ||
           key == Qt::Key_F1 || (key >= Qt::Key_F5 && key <= Qt::Key_F8) || key == Qt::Key_Question;
}

} // namespace

PlayScreen::PlayScreen(std::shared_ptr<const Renderer> renderer, PlaySession& session)
    : GameWindow(std::move(renderer), session.playthrough()), m_session(session)
{
    setObjectName("playScreen");
    setAccessibleName(tr("Game"));
    // A click takes the focus in mousePressEvent(), so that it can be told from one that is meant for the party.
    setFocusPolicy(Qt::NoFocus);
    Options chosen = Options::load();
    chosen.isFullScreen = false;
    setOptions(chosen);
    setEscape(tr("Edit"), [this] { emit escaped(); });
    setPlayAgain([this] { m_session.restart(); });
    new MarkHost(*this, session);
    connect(this, &GameWindow::advanced, &session, &PlaySession::announce);
}

QSize PlayScreen::sizeHint() const
{
    return minimumSize();
}

void PlayScreen::setInvitation(const QString& words)
{
    if (std::exchange(m_invitation, words) != words)
        update();
}

bool PlayScreen::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && !isForEditor(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    // The game would veil itself, but it waits already for the focus to come back.
    return event->type() == QEvent::WindowDeactivate || GameWindow::event(event);
}

void PlayScreen::paintEvent(QPaintEvent* event)
{
    GameWindow::paintEvent(event);
    if (m_invitation.isEmpty())
        return;
    QPainter painter(this);
    painter.fillRect(rect(), withAlpha(theme::backdrop, 110));
    QRectF pill(QPointF(), fontMetrics().size(Qt::TextSingleLine, m_invitation) + QSize(32, 14));
    pill.moveCenter(QRectF(mapFromScreen(screen::view)).center());
    pill.moveLeft(std::max(pill.left(), 2.0));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::border);
    painter.setBrush(withAlpha(theme::well, 235));
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    painter.setPen(theme::text);
    painter.drawText(pill, Qt::AlignCenter, m_invitation);
}

void PlayScreen::keyPressEvent(QKeyEvent* event)
{
    const std::optional<Errand> errand = options().keys.find<Errand>(*event);
    if (errand != Errand::Pause && errand != Errand::FullScreen)
        GameWindow::keyPressEvent(event);
    else if (event->isAutoRepeat())
        event->accept();
    else if (errand == Errand::Pause)
        m_session.setPaused(!m_session.isPaused());
    else
        emit enlargeAsked();
}

void PlayScreen::mousePressEvent(QMouseEvent* event)
{
    if (m_invitation.isEmpty())
        GameWindow::mousePressEvent(event);
    else
        setFocus();
}

void PlayScreen::closeEvent(QCloseEvent* event)
{
    event->ignore();
    m_session.stop();
}

} // namespace dm::editor
