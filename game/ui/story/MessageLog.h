#pragma once

#include "game/rules/GameState.h"

#include <QStringList>

namespace dm {

/// The last few things that the player was told.
class MessageLog {
public:
    static constexpr int capacity = 3;

    /// Oldest first.
    const QStringList& lines() const { return m_lines; }
    /// Whether the last line is still news.
    bool isFresh() const { return m_freshTicks > 0; }

    /// Saying the last line again only freshens it. An empty line is nothing to say.
    void add(const QString& line)
    {
        if (line.isEmpty())
            return;
        if (m_lines.isEmpty() || m_lines.last() != line)
            m_lines.append(line);
        if (m_lines.size() > capacity)
            m_lines.removeFirst();
        m_freshTicks = 4 * ticksPerSecond;
    }

    void tick() { m_freshTicks = std::max(m_freshTicks - 1, 0); }

private:
    QStringList m_lines;
    int m_freshTicks = 0;
};

} // namespace dm
