#pragma once

#include "game/ui/input/Keys.h"

#include <QCoreApplication>
#include <algorithm>

namespace dm {

/// How fast a replay runs, and the keys that change that.
struct ReplayPace {
    double speed = 1;
    bool isPaused = false;

    void press(ReplayKey key)
    {
        if (key == ReplayKey::Pause)
            isPaused = !isPaused;
        else if (key == ReplayKey::Faster)
            speed = std::min(speed * 2, 16.0);
        else if (key == ReplayKey::Slower)
            speed = std::max(speed / 2, 0.25);
    }

    /// `progress` goes from 0 to 1.
    QString caption(double progress) const
    {
        const QString pace = isPaused ? tr("paused") : tr("× %L1").arg(speed);
        return tr("Replay  ·  %1%  ·  %2").arg(QString::number(qRound(progress * 100)), pace);
    }

    Q_DECLARE_TR_FUNCTIONS(ReplayPace)
};

} // namespace dm
