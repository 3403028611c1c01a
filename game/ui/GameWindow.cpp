#include "game/ui/GameWindow.h"

#include "game/ui/input/LateInputFilter.h"
#include "game/ui/screen/WholeScreen.h"

#include <QPainter>

namespace dm {
namespace {

constexpr int sleepSpeed = 10;

Location artFolderOf(const Bundle& bundle)
{
    return bundle.world ? bundle.world->dungeon().catalogFolder : Location();
}

} // namespace

GameWindow::GameWindow(std::shared_ptr<const Renderer> renderer, const Game& game, QWidget* parent)
    : GameWindow(std::move(renderer), Playthrough::of(game), parent)
{
}

GameWindow::GameWindow(std::shared_ptr<const Renderer> renderer, std::shared_ptr<Playthrough> playthrough,
                       QWidget* parent)
    : ScreenWidget(parent, Qt::Window), m_renderer(std::move(renderer)),
      m_clock([this](int ticks) { showFrame(ticks); })
{
    new LateInputFilter(this);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(screen::size / 2);
    resize(ScreenWidget::sizeHint());
    play(std::move(playthrough));
}

GameWindow::GameWindow(std::shared_ptr<const Renderer> renderer, Dungeon dungeon, Pose start, QWidget* parent)
    : GameWindow(std::move(renderer), Game::trialOf(std::move(dungeon), start), parent)
{
}

GameWindow::~GameWindow() = default;

void GameWindow::play(std::shared_ptr<Playthrough> playthrough)
{
    const Bundle& bundle = playthrough->bundle();
    const Dungeon& dungeon = bundle.world->dungeon();
    // Doubled, "[*]" is not taken for Qt's mark of unsaved work.
    setWindowTitle(dungeon.name.simplified().replace("[*]", "[*][*]"));
    const std::array oldArt{artFolderOf(m_original), m_play ? artFolderOf(m_play->bundle()) : Location()};
    if (!m_original.world || playthrough->isNewGame() || bundle.origin != m_original.origin)
        m_original = bundle;
    const std::optional<QPoint> pointer = m_pilot ? m_pilot->pointer() : std::nullopt;
    m_pilot.reset();
    // The original's pictures stay as they were opened, for starting again.
    for (const Location& old : oldArt) {
        if (!old.isEmpty() && old != dungeon.catalogFolder && old != artFolderOf(m_original))
            m_renderer->forgetArt(old);
    }
    m_renderer->shelveArt(playthrough->takeArt());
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
    prepare(painter);
    paintLetterbox(painter);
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

} // namespace dm
