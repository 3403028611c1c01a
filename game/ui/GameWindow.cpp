#include "game/ui/GameWindow.h"

#include "game/ui/Narrator.h"
#include "game/ui/input/Keys.h"
#include "game/ui/input/Pointing.h"
#include "game/ui/screen/Lettering.h"
#include "game/ui/screen/Transition.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScreen>
#include <QtMath>

namespace dm {
namespace {

constexpr int frameMilliseconds = 16;
/// After a stall the game loses time rather than lurching ahead.
constexpr double mostTicksPerFrame = 5;
/// Stands among the identities of held keys.
constexpr int mouseSource = -1;

/// The arrow, or once the closing tablet shows its button, that is at a pixel of the screen.
QRect buttonAt(QPoint pixel, const Panel& panel)
{
    const auto among = [pixel](const auto& buttons) {
        const auto found = std::ranges::find_if(buttons, [pixel](const QRect& box) { return box.contains(pixel); });
        return found == buttons.end() ? QRect() : *found;
    };
    return panel.ending > 0 ? among(std::array{screen::playAgain, screen::quit}) : among(screen::arrows);
}

} // namespace

GameWindow::GameWindow(std::shared_ptr<const Renderer> renderer, Dungeon dungeon, Pose start, QWidget* parent)
    : QWidget(parent, Qt::Window), m_renderer(std::move(renderer))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(screen::size / 2);
    resize(GameWindow::sizeHint());
    play(std::move(dungeon), start);
    m_sinceFrame.start();
    m_frameTimer.start(frameMilliseconds, Qt::PreciseTimer, this);
}

GameWindow::~GameWindow() = default;

void GameWindow::play(Dungeon dungeon, Pose start)
{
    // Doubled, "[*]" is not taken for Qt's mark of unsaved work.
    setWindowTitle(dungeon.name.simplified().replace("[*]", "[*][*]"));
    m_play = std::make_unique<Playthrough>(std::move(dungeon), start);
    renderViews();
}

void GameWindow::playAgain()
{
    play(m_play->world().dungeon(), m_play->start());
}

void GameWindow::stopClock()
{
    m_frameTimer.stop();
    m_tickFraction = 0;
}

void GameWindow::advance(int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        m_play->tick();
    renderViews();
}

QSize GameWindow::sizeHint() const
{
    const QSizeF room = QSizeF(screen()->availableSize()) * devicePixelRatio() * 0.92;
    const int multiple = std::max(qFloor(ScreenFit(room.toSize()).scale()), 1);
    return screen::size * (multiple / devicePixelRatio());
}

ScreenFit GameWindow::fit() const
{
    return ScreenFit(size() * devicePixelRatio());
}

QRect GameWindow::mapFromScreen(const QRect& area) const
{
    const QRectF target = fit().toWindow(area);
    return QRectF(target.topLeft() / devicePixelRatio(), target.size() / devicePixelRatio()).toAlignedRect();
}

QPoint GameWindow::mapFromScreen(QPoint pixel) const
{
    return mapFromScreen(QRect(pixel, QSize(1, 1))).center();
}

double GameWindow::motionProgress() const
{
    const auto& motion = m_play->motion();
    return motion ? (motion->age + m_tickFraction) / motion->ticks : 1;
}

bool GameWindow::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::FocusOut:
    case QEvent::WindowDeactivate:
        m_play->dropInput();
        break;
    case QEvent::Leave:
        m_pointer.reset();
        refreshPanel();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void GameWindow::timerEvent(QTimerEvent* /*event*/)
{
    const double seconds = static_cast<double>(m_sinceFrame.nsecsElapsed()) / 1e9;
    m_sinceFrame.start();
    if (!isVisible() || isMinimized())
        return;
    m_tickFraction += std::min(seconds * ticksPerSecond, mostTicksPerFrame);
    if (const int ticks = qFloor(m_tickFraction); ticks > 0) {
        m_tickFraction -= ticks;
        advance(ticks);
    } else if (m_play->motion()) {
        refreshPanel();
        update(mapFromScreen(screen::view));
    }
}

void GameWindow::renderViews()
{
    // The rules' clock stops when the game ends, but flames burn on.
    GameState shown = state();
    shown.tick += m_play->ticksSinceEnd();
    m_drawList = m_renderer->drawList(m_play->world(), shown);
    m_view = paintView(m_drawList);
    if (const auto& motion = m_play->motion()) {
        shown.party.pose = motion->from;
        m_viewBefore = paintView(m_renderer->drawList(m_play->world(), shown));
    }
    refreshPanel();
    update(mapFromScreen(screen::view));
}

void GameWindow::refreshPanel()
{
    Panel panel = panelOf(*m_play, motionProgress());
    if (m_pointer) {
        panel.hoveredButton = buttonAt(*m_pointer, panel);
        const auto command = commandAt(m_drawList, state(), *m_pointer - screen::view.topLeft());
        if (command && state().outcome == Outcome::Playing)
            panel.caption = Narrator::offer(*command, m_play->world(), state());
    }
    if (panel != m_panel) {
        m_panel = panel;
        update();
    }
    refreshCursor();
}

void GameWindow::refreshCursor()
{
    const bool isOverButton = m_panel.hoveredButton.isValid();
    if (!state().party.hand || isOverButton || m_panel.ending > 0) {
        setCursor(isOverButton || !m_panel.caption.isEmpty() ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    const std::pair wanted(m_panel.handIcon, fit().scale());
    if (cursor().shape() == Qt::BitmapCursor && wanted == m_cursorIcon)
        return;
    m_cursorIcon = wanted;
    const QImage& icon = m_renderer->art().sprite(m_panel.handIcon).image();
    QPixmap pixmap =
        QPixmap::fromImage(icon.scaled(QSize(32, 32) * std::max(qRound(wanted.second), 1), Qt::KeepAspectRatio));
    pixmap.setDevicePixelRatio(devicePixelRatio());
    setCursor(QCursor(pixmap));
}

void GameWindow::paintEvent(QPaintEvent* /*event*/)
{
    const auto& motion = m_play->motion();
    const QImage view = motion ? transitionView(*motion, m_viewBefore, m_view, motionProgress()) : m_view;

    QPainter painter(this);
    painter.fillRect(rect(), Qt::black);
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    fit().paint(painter, paintScreen(m_panel, view, m_renderer->art()));
    paintLettering(painter, fit(), m_panel);
    if (m_showsDebug) {
        painter.resetTransform();
        painter.setFont(font());
        paintDebugOverlay(painter, mapFromScreen(screen::view), m_drawList);
    }
}

bool GameWindow::handleWindowKey(const QKeyEvent& event)
{
    const bool hasEnded = m_panel.ending > 0;
    if (event.key() == Qt::Key_F3) {
        m_showsDebug = !m_showsDebug;
        update();
    } else if (event.keyCombination() == (Qt::CTRL | Qt::Key_Q) || (hasEnded && event.key() == Qt::Key_Escape)) {
        close();
    } else if (event.key() == Qt::Key_F11 || (isFullScreen() && event.key() == Qt::Key_Escape)) {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    } else if (hasEnded && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)) {
        playAgain();
    } else {
        return false;
    }
    return true;
}

void GameWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->isAutoRepeat() || handleWindowKey(*event))
        return;
    const KeyMeaning meaning = meaningOf(*event, QGuiApplication::platformName());
    if (const Reach* reach = std::get_if<Reach>(&meaning))
        m_play->request(commandFor(*reach, state()));
    else if (meaning == KeyMeaning(Verb::Use))
        m_play->request({Verb::Use});
    else if (const Verb* verb = std::get_if<Verb>(&meaning))
        m_play->hold(identityOf(*event), *verb);
    renderViews();
}

void GameWindow::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat())
        m_play->release(identityOf(*event));
}

void GameWindow::click(QPoint pixel)
{
    const QRect button = buttonAt(pixel, m_panel);
    const QPoint inView = pixel - screen::view.topLeft();
    if (button == screen::playAgain)
        playAgain();
    else if (button == screen::quit)
        close();
    else if (button.isValid())
        m_play->hold(mouseSource, arrowVerbs[std::ranges::find(screen::arrows, button) - screen::arrows.begin()]);
    else if (state().outcome != Outcome::Playing)
        return;
    else if (const auto command = commandAt(m_drawList, state(), inView))
        m_play->request(*command);
    else if (const auto refusal = missAt(m_drawList, inView))
        m_play->explain(*refusal);
}

void GameWindow::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_pointer = fit().toScreen(event->position() * devicePixelRatio());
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
    m_pointer = fit().toScreen(event->position() * devicePixelRatio());
    refreshPanel();
}

} // namespace dm
