#include "game/ui/GameWindow.h"

#include "game/ui/party/Ending.h"
#include "game/ui/screen/WholeScreen.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>

namespace dm {
namespace {

constexpr int sleepSpeed = 10;

/// The button that is at a pixel of the screen.
QRect buttonAt(QPoint pixel, const Panel& panel)
{
    const auto among = [pixel](const auto& buttons) {
        const auto found = std::ranges::find_if(buttons, [pixel](const QRect& box) { return box.contains(pixel); });
        return found == buttons.end() ? QRect() : *found;
    };
    if (const QRect button = among(std::array{screen::menuButton, screen::mapButton}); button.isValid())
        return button;
    return panel.ending > 0 ? among(endingButtons) : among(screen::arrows);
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

void GameWindow::play(std::shared_ptr<Playthrough> playthrough)
{
    const Game game = playthrough->game();
    // Doubled, "[*]" is not taken for Qt's mark of unsaved work.
    setWindowTitle(game.world().dungeon().name.simplified().replace("[*]", "[*][*]"));
    if (!m_original.world || !game.state.hasBegun || game.bundle.origin != m_original.origin)
        m_original = game.bundle;
    const std::optional<QPoint> pointer = m_pilot ? m_pilot->pointer() : std::nullopt;
    m_pilot.reset();
    if (const Location old = m_play ? m_play->world().dungeon().catalogFolder : Location();
        old.isHeld() && old != game.world().dungeon().catalogFolder)
        m_renderer->forgetArt(old);
    m_play = std::move(playthrough);
    m_hints.forget();
    m_speaker.forgetFiles();
    m_play->preferDifficulty(m_options.difficulty);
    m_pilot = std::make_unique<Pilot>(*m_play, drawList());
    m_pilot->controls().sheet().setKeys(m_options.keys);
    m_pilot->pointAt(pointer);
    m_endingChoice = {};
    m_isPaused = false;
    m_announced = {state().party.pose.place.level, state().outcome};
    setClock();
    renderViews();
    emit gameBegan();
}

void GameWindow::replay(const Script& script)
{
    m_pace = {};
    const auto key = std::bind_front(&KeyMap::labelOf, &m_options.keys);
    m_play->tell(
        tr("%1 pauses, %2 and %3 change the pace, and %4 takes over.")
            .arg(key(ReplayKey::Pause), key(ReplayKey::Slower), key(ReplayKey::Faster), key(ReplayKey::TakeOver)));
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

void GameWindow::setHeld(bool isHeld)
{
    m_isHeld = isHeld;
    setClock();
    update();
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
    m_pilot->controls().sheet().setKeys(options.keys);
    m_play->preferDifficulty(options.difficulty);
    if (isFullScreen() != options.isFullScreen)
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    setClock();
    refreshPanel();
    emit optionsChanged();
}

void GameWindow::setClock()
{
    const double speed = isReplaying() ? m_pace.speed : m_options.speed / 100.0;
    m_clock.setSpeed(state().party.isAsleep && state().outcome == Outcome::Playing ? speed * sleepSpeed : speed);
    m_clock.setPaused(m_isCovered || m_isHeld || m_isPaused || (isReplaying() && m_pace.isPaused));
    m_speaker.set({.ambience = ambienceOf(m_play->world().dungeon(), m_play->bearings().level()),
                   .volume = m_options.isMuted ? 0 : m_options.volume,
                   .isPaused = m_clock.isPaused() || state().outcome != Outcome::Playing});
}

void GameWindow::advance(int ticks)
{
    for (int tick = 0; tick < ticks && !m_clock.isPaused(); ++tick) {
        m_play->tick();
        m_pilot->controls().tick();
    }
    renderViews();
    announceChanges();
    emit advanced();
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
    if (ticks > 0)
        advance(ticks);
    else if (m_play->motion() || m_play->passage() || m_play->reeling() > 0 || m_view.isGliding())
        refreshPanel();
    playSounds();
}

void GameWindow::renderViews()
{
    m_view.compose(*m_renderer, *m_play);
    if (const auto aimed = m_pilot->aim(); aimed && aimed->thing)
        addOutline(m_view.drawList(), *aimed->thing);
    m_view.paint();
    refreshPanel();
}

void GameWindow::refreshPanel()
{
    m_panel = panelOf(*m_play, m_play->motionProgress(m_clock.fraction()));
    m_panel.escapeLabel = m_escapeLabel;
    m_panel.turnPageKey = m_options.keys.labelOf(WindowKey::TurnPage);
    m_panel.isPaused = m_isPaused;
    if (const std::optional<QPoint> pointer = m_pilot->pointer())
        m_panel.hoveredButton = buttonAt(*pointer, m_panel);
    const QRect firstChoice = state().outcome == Outcome::Won ? screen::playAgain : screen::loadButton;
    m_panel.endingChoice = m_endingChoice.isNull() ? firstChoice : m_endingChoice;
    const auto& replay = m_play->replay();
    m_panel.caption = replay ? m_pace.caption(replay->progress()) : m_pilot->caption();
    m_cursor.show(*this, m_panel, controls().hovered() || controls().sheet().isOverButton(), art(), fit().scale());
    update();
}

void GameWindow::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    prepare(painter);
    const bool isStill =
        m_clock.isPaused() || (m_options.hasInstantMoves && !m_play->passage() && m_play->reeling() == 0);
    const QImage shown = isStill ? view() : m_view.moving(*m_play, m_clock.fraction());
    WholeScreen{m_panel, shown, *m_play, controls(), m_options.keys, art()}.paint(painter, fit());
    if (m_showsDebug) {
        painter.resetTransform();
        painter.setFont(font());
        paintDebugOverlay(painter, mapFromScreen(screen::view), drawList());
    }
}

bool GameWindow::handleWatcherKey(const QKeyEvent& event)
{
    const auto replayKey = isReplaying() ? m_options.keys.find<ReplayKey>(event) : std::nullopt;
    const auto endingKey = m_panel.ending > 0 ? m_options.keys.find<EndingKey>(event) : std::nullopt;
    if (replayKey)
        steerReplay(*replayKey);
    else if (endingKey)
        steerEnding(*endingKey);
    return replayKey || endingKey;
}

bool GameWindow::handleWindowKey(const KeyMeaning& meaning)
{
    if (meaning == KeyMeaning(WindowKey::Debug))
        m_showsDebug = !m_showsDebug;
    else if (meaning == KeyMeaning(WindowKey::Menu))
        m_escape();
    else if (isPiloted())
        return false;
    else if (meaning == KeyMeaning(WindowKey::TurnPage))
        m_play->turnPage();
    return true;
}

void GameWindow::steerEnding(EndingKey key)
{
    if (key == EndingKey::Choose) {
        pressButton(m_panel.endingChoice);
        return;
    }
    const auto chosen = std::ranges::find(endingButtons, m_panel.endingChoice) - endingButtons.begin();
    const int step = key == EndingKey::Right ? 1 : -1;
    m_endingChoice =
        endingButtons[static_cast<size_t>(std::clamp<qsizetype>(chosen + step, 0, endingButtons.size() - 1))];
    refreshPanel();
}

void GameWindow::pressButton(QRect button)
{
    if (button == screen::menuButton)
        m_escape();
    else if (button == screen::mapButton)
        runErrand(Errand::Map);
    else if (button == screen::loadButton)
        runErrand(Errand::Load);
    else if (button == screen::playAgain)
        m_playAgain();
    else if (button == screen::quit)
        close();
    else
        m_play->turnPage();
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
    } else if (errand == Errand::Hint) {
        if (isPiloted())
            m_hints.ask(m_play->game());
    } else {
        emit errandAsked(errand);
    }
}

void GameWindow::steerReplay(ReplayKey key)
{
    if (key == ReplayKey::TakeOver)
        m_play->takeOver();
    m_pace.press(key);
    advance(0);
}

void GameWindow::keyPressEvent(QKeyEvent* event)
{
    // A modifier may be the start of a switch to another window.
    if (event->key() >= Qt::Key_Shift && event->key() <= Qt::Key_Alt)
        return;
    if (m_isPaused && event->isAutoRepeat())
        return;
    if (event->keyCombination() == (Qt::CTRL | Qt::Key_Q)) {
        close();
        return;
    }
    const KeyMeaning meaning = m_options.keys.meaningOf(*event, QGuiApplication::platformName());
    if (isPiloted() && m_pilot->intercept(*event, meaning)) {
        setPaused(false);
        advance(0);
        return;
    }
    if (event->isAutoRepeat() || handleWatcherKey(*event))
        return;
    if (m_options.keys.learnLabel(*event, QGuiApplication::platformName()))
        emit optionsChanged();
    if (const Errand* errand = std::get_if<Errand>(&meaning)) {
        runErrand(*errand);
        return;
    }
    setPaused(false);
    if (!handleWindowKey(meaning))
        m_pilot->press(*event, meaning);
    advance(0);
}

void GameWindow::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat())
        m_play->release(identityOf(*event));
}

void GameWindow::pointAt(std::optional<QPoint> pixel)
{
    const std::optional<Aim> before = m_pilot->aim();
    m_pilot->pointAt(pixel);
    if (const QRect button = buttonAt(pixel.value_or(QPoint()), m_panel); std::ranges::count(endingButtons, button) > 0)
        m_endingChoice = button;
    if (m_pilot->aim() != before)
        renderViews();
    else
        refreshPanel();
}

bool GameWindow::clickWindow(QPoint pixel)
{
    const QRect button = buttonAt(pixel, m_panel);
    if (button == screen::menuButton || button == screen::mapButton || state().outcome != Outcome::Playing)
        pressButton(button);
    else if (m_isPaused)
        setPaused(false);
    else if (isReplaying())
        steerReplay(ReplayKey::Pause);
    else
        return false;
    return true;
}

void GameWindow::mousePressEvent(QMouseEvent* event)
{
    const QPoint pixel = pixelOf(*event);
    m_pilot->pointAt(pixel);
    const bool isForParty = event->button() == Qt::LeftButton
                                ? !clickWindow(pixel)
                                : event->button() == Qt::RightButton && isPiloted() && !m_isPaused;
    if (isForParty)
        m_pilot->click(pixel, event->button(), event->modifiers());
    advance(0);
}

void GameWindow::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_pilot->release(pixelOf(*event));
    refreshPanel();
}

void GameWindow::mouseMoveEvent(QMouseEvent* event)
{
    pointAt(pixelOf(*event));
}

void GameWindow::wheelEvent(QWheelEvent* event)
{
    m_wheelAngle += event->angleDelta().y();
    m_pilot->controls().sheet().scroll(-m_wheelAngle / QWheelEvent::DefaultDeltasPerStep);
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    update();
}

} // namespace dm
