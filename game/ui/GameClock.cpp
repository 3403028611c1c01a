#include "game/ui/GameClock.h"

#include "game/rules/GameState.h"

#include <QtMath>

namespace dm {
namespace {

constexpr int frameMilliseconds = 16;
/// After a stall the game loses time rather than lurching ahead.
constexpr double mostTicksPerFrame = 5;

} // namespace

GameClock::GameClock(std::function<void(int)> onFrame)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this, onFrame = std::move(onFrame)] { onFrame(takeTicks()); });
    setPaused(false);
}

void GameClock::setPaused(bool isPaused)
{
    if (isPaused == std::exchange(m_isPaused, isPaused))
        return;
    m_sinceFrame.start();
    if (isPaused || m_isStopped)
        m_timer.stop();
    else
        m_timer.start(frameMilliseconds);
}

void GameClock::stop()
{
    m_isStopped = true;
    m_timer.stop();
    m_fraction = 0;
}

int GameClock::takeTicks()
{
    const double seconds = static_cast<double>(m_sinceFrame.nsecsElapsed()) / 1e9;
    m_sinceFrame.start();
    m_fraction += std::min(seconds * ticksPerSecond, mostTicksPerFrame) * m_speed;
    const int ticks = qFloor(m_fraction);
    m_fraction -= ticks;
    return ticks;
}

} // namespace dm
