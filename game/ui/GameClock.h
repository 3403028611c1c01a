#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <functional>

namespace dm {

/// Turns real time into ticks, frame by frame. While it is paused it does not wake at all.
class GameClock {
public:
    /// `onFrame` gets the number of whole ticks that have fallen due, which is often 0.
    explicit GameClock(std::function<void(int ticks)> onFrame);

    /// Real time that has not yet made a whole tick.
    double fraction() const { return m_fraction; }

    void setSpeed(double speed) { m_speed = speed; }
    double speed() const { return m_speed; }
    void setPaused(bool isPaused);
    bool isPaused() const { return m_isPaused; }
    /// For good.
    void stop();

private:
    int takeTicks();

    QTimer m_timer;
    QElapsedTimer m_sinceFrame;
    double m_fraction = 0;
    double m_speed = 1;
    bool m_isPaused = true;
    bool m_isStopped = false;
};

} // namespace dm
