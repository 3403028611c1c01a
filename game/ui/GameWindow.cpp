#include "game/ui/GameWindow.h"

#include "game/ui/screen/Lettering.h"
#include "game/ui/story/Narrator.h"
#include "game/view/table/MenuLayout.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>

namespace dm {
namespace {

/// Stands among the identities of held keys.
constexpr int mouseSource = -1;

/// The button that is at a pixel of the screen.
QRect buttonAt(QPoint pixel, const Panel& panel)
{
    const auto among = [pixel](const auto& buttons) {
        const auto found = std::ranges::find_if(buttons, [pixel](const QRect& box) { return box.contains(pixel); });
        return found == buttons.end() ? QRect() : *found;
    };
    if (const QRect button = among(std::array{screen::menuButton, screen::mapButton}); button.isValid())
        return button;
    return panel.ending > 0 ? among(std::array{screen::playAgain, screen::quit}) : among(screen::arrows);
}

} // namespace

GameWindow::GameWindow(std::shared_ptr<const Renderer> renderer, const Game& game, QWidget* parent)
    : ScreenWidget(parent, Qt::Window), m_renderer(std::move(renderer)),
      m_clock([this](int ticks) { showFrame(ticks); })
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(screen::size / 2);
    resize(ScreenWidget::sizeHint());
    play(game);
}

GameWindow::GameWindow(std::shared_ptr<const Renderer> renderer, Dungeon dungeon, Pose start, QWidget* parent)
    : GameWindow(std::move(renderer), Game::trialOf(std::move(dungeon), start), parent)
{
}

GameWindow::~GameWindow() = default;

void GameWindow::play(const Game& game)
{
    // Doubled, "[*]" is not taken for Qt's mark of unsaved work.
    setWindowTitle(game.world().dungeon().name.simplified().replace("[*]", "[*][*]"));
    if (!m_original.world || !game.state.hasBegun || game.bundle.origin != m_original.origin)
        m_original = game.bundle;
    m_play = std::make_unique<Playthrough>(game);
    m_speaker.forgetFiles();
    m_isPaused = false;
    m_announced = {state().party.pose.place.level, state().outcome};
    setClock();
    renderViews();
    emit gameBegan();
}

void GameWindow::playAgain()
{
    play(Game::startOf(m_original));
}

void GameWindow::replay(const Script& script)
{
    m_pace = {};
    m_play->follow(script);
    advance(0);
}

void GameWindow::tell(const QString& line)
{
    m_play->tell(line);
    refreshPanel();
}

void GameWindow::setEscape(const QString& label, std::function<void()> action)
{
    m_escapeLabel = label;
    m_escape = std::move(action);
    refreshPanel();
}

void GameWindow::setCovered(bool isCovered)
{
    m_isCovered = isCovered;
    m_play->dropInput();
    pointAt(std::nullopt);
    setPaused(false);
}

void GameWindow::setPaused(bool isPaused)
{
    m_isPaused = isPaused && !m_isCovered && !isReplaying() && state().outcome == Outcome::Playing;
    setClock();
    refreshPanel();
}

void GameWindow::setOptions(const Options& options)
{
    m_options = options;
    if (isFullScreen() != options.isFullScreen)
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    setClock();
    refreshPanel();
    emit optionsChanged();
}

void GameWindow::setClock()
{
    m_clock.setSpeed(isReplaying() ? m_pace.speed : m_options.speed / 100.0);
    m_clock.setPaused(m_isCovered || m_isPaused || (isReplaying() && m_pace.isPaused));
    m_speaker.set({.ambience = ambienceOf(m_play->world().dungeon(), m_play->bearings().level()),
                   .volume = m_options.isMuted ? 0 : m_options.volume,
                   .isPaused = m_clock.isPaused() || state().outcome != Outcome::Playing});
}

void GameWindow::advance(int ticks)
{
    for (int tick = 0; tick < ticks && !m_clock.isPaused(); ++tick)
        m_play->tick();
    renderViews();
    announceChanges();
}

void GameWindow::announceChanges()
{
    const Announced now{state().party.pose.place.level, state().outcome, isReplaying()};
    const Announced before = std::exchange(m_announced, now);
    setClock();
    if (before.isReplaying && !now.isReplaying)
        emit gameBegan();
    else if (now.level != before.level)
        emit levelChanged();
    if (now.outcome != before.outcome)
        emit gameEnded();
}

void GameWindow::playSounds()
{
    m_speaker.play(m_play->takeSounds(), m_play->world().dungeon().catalogs.sounds);
}

bool GameWindow::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::WindowDeactivate:
        setPaused(true);
        [[fallthrough]];
    case QEvent::FocusOut:
        m_play->dropInput();
        break;
    case QEvent::Leave:
        pointAt(std::nullopt);
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void GameWindow::showFrame(int ticks)
{
    if (!isVisible() || isMinimized())
        return;
    if (ticks > 0) {
        advance(ticks);
    } else if (m_play->motion() || m_play->passage() || m_play->reeling() > 0) {
        refreshPanel();
        update(mapFromScreen(screen::view));
    }
    playSounds();
}

void GameWindow::renderViews()
{
    m_view.compose(*m_renderer, *m_play);
    if (const auto aimed = aim(); aimed && aimed->thing)
        addOutline(m_view.drawList(), *aimed->thing);
    m_view.paint();
    refreshPanel();
    update(mapFromScreen(screen::view));
}

void GameWindow::refreshPanel()
{
    Panel panel = panelOf(*m_play, m_play->motionProgress(m_clock.fraction()), m_options);
    panel.escapeLabel = m_escapeLabel;
    panel.isPaused = m_isPaused;
    if (m_pointer)
        panel.hoveredButton = buttonAt(*m_pointer, panel);
    if (const auto aimed = aim())
        panel.caption = Narrator::offer(aimed->command, m_play->world(), state());
    if (const auto& replay = m_play->replay())
        panel.caption = m_pace.caption(replay->progress());
    if (panel != m_panel) {
        m_panel = panel;
        update();
    }
    m_cursor.show(*this, m_panel, art(), fit().scale());
}

void GameWindow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    prepare(painter);
    const bool isStill =
        m_clock.isPaused() || (m_options.hasInstantMoves && !m_play->passage() && m_play->reeling() == 0);
    fit().paint(painter, paintScreen(m_panel, isStill ? view() : m_view.moving(*m_play, m_clock.fraction()), art()));
    paintLettering(painter, fit(), m_panel);
    if (m_showsDebug) {
        painter.resetTransform();
        painter.setFont(font());
        paintDebugOverlay(painter, mapFromScreen(screen::view), drawList());
    }
}

void GameWindow::handleWindowKey(const QKeyEvent& event)
{
    const bool hasEnded = m_panel.ending > 0;
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    if (event.key() == Qt::Key_F3) {
        m_showsDebug = !m_showsDebug;
        update();
    } else if (event.keyCombination() == (Qt::CTRL | Qt::Key_Q)) {
        close();
    } else if (event.key() == Qt::Key_Escape) {
        m_escape();
    } else if (isReplaying()) {
        steerReplay(event.key());
    } else if (hasEnded && isEnter) {
        playAgain();
    } else if (isEnter) {
        m_play->turnPage();
        refreshPanel();
    }
}

void GameWindow::runErrand(Errand errand)
{
    Options options = m_options;
    if (errand == Errand::Mute || errand == Errand::FullScreen) {
        bool& option = errand == Errand::Mute ? options.isMuted : options.isFullScreen;
        option = !option;
        setOptions(options);
    } else if (errand == Errand::Pause) {
        m_play->dropInput();
        setPaused(!m_isPaused);
    } else {
        emit errandAsked(errand);
    }
}

void GameWindow::steerReplay(int key)
{
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        m_play->takeOver();
    m_pace.press(key);
    advance(0);
}

void GameWindow::keyPressEvent(QKeyEvent* event)
{
    // A modifier may be the start of a switch to another window.
    if (event->isAutoRepeat() || (event->key() >= Qt::Key_Shift && event->key() <= Qt::Key_Alt))
        return;
    if (m_options.keys.learnLabel(*event, QGuiApplication::platformName()))
        emit optionsChanged();
    const KeyMeaning meaning = m_options.keys.meaningOf(*event, QGuiApplication::platformName());
    if (const Errand* errand = std::get_if<Errand>(&meaning)) {
        runErrand(*errand);
        return;
    }
    setPaused(false);
    if (meaning != KeyMeaning() && !isReplaying())
        command(meaning, identityOf(*event));
    else
        handleWindowKey(*event);
}

void GameWindow::command(const KeyMeaning& meaning, int source)
{
    if (const Reach* reach = std::get_if<Reach>(&meaning))
        m_play->request(commandFor(*reach, m_play->world(), state()));
    else if (const Lane* lane = std::get_if<Lane>(&meaning))
        m_play->request(commandFor(*lane, state().party.pose.facing));
    else if (meaning == KeyMeaning(Verb::Use) && m_play->notices().isAtWall())
        m_play->turnPage();
    else if (meaning == KeyMeaning(Verb::Use))
        m_play->request({Verb::Use});
    else if (const Verb* verb = std::get_if<Verb>(&meaning))
        m_play->hold(source, *verb);
    renderViews();
}

void GameWindow::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat())
        m_play->release(identityOf(*event));
}

std::optional<Aim> GameWindow::aim() const
{
    if (!m_pointer || isReplaying())
        return std::nullopt;
    const auto aimed = Pointing(drawList(), m_play->world(), state()).aimAt(*m_pointer - screen::view.topLeft());
    return aimed && isForNotice(aimed->command) ? std::nullopt : aimed;
}

bool GameWindow::isForNotice(const Command& command) const
{
    const Notices& notices = m_play->notices();
    return notices.hasMore() || (command.verb == Verb::Use && notices.isAtWall()) ||
           (command.verb == Verb::Throw && !notices.page().isEmpty());
}

void GameWindow::pointAt(std::optional<QPoint> pixel)
{
    const std::optional<Aim> before = aim();
    m_pointer = pixel;
    if (aim() != before)
        renderViews();
    else
        refreshPanel();
}

void GameWindow::click(QPoint pixel)
{
    const QRect button = buttonAt(pixel, m_panel);
    const QPoint inView = pixel - screen::view.topLeft();
    const Pointing pointing(drawList(), m_play->world(), state());
    if (button == screen::menuButton)
        m_escape();
    else if (button == screen::mapButton)
        runErrand(Errand::Map);
    else if (m_isPaused)
        setPaused(false);
    else if (isReplaying())
        steerReplay(Qt::Key_Space);
    else if (button == screen::playAgain)
        playAgain();
    else if (button == screen::quit)
        close();
    else if (button.isValid())
        m_play->hold(mouseSource, arrowVerbs[std::ranges::find(screen::arrows, button) - screen::arrows.begin()]);
    else if (const auto command = pointing.commandAt(inView); command && !isForNotice(*command))
        m_play->request(*command);
    else if (const auto refusal = pointing.missAt(inView); refusal && m_panel.notice.isEmpty())
        m_play->explain(*refusal);
    else
        m_play->turnPage();
}

void GameWindow::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_pointer = pixelOf(*event);
    click(*m_pointer);
    renderViews();
}

void GameWindow::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_play->release(mouseSource);
}

void GameWindow::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(pixelOf(*event));
}

} // namespace dm
