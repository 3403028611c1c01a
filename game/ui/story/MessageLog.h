#pragma once

#include "game/rules/GameState.h"

#include <QHash>
#include <QStringList>

namespace dm {

/// The last few things that the player was told.
class MessageLog {
public:
    static constexpr int capacity = 6;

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

    /// For what happens by itself: clockwork is told of once, and not again while it keeps going.
    void addUnlessRoutine(const QString& line)
    {
        if (!m_routine.contains(line))
            add(line);
        m_routine.insert(line, 10 * ticksPerSecond);
    }

    void tick()
    {
        m_freshTicks = std::max(m_freshTicks - 1, 0);
        for (auto entry = m_routine.begin(); entry != m_routine.end();)
            entry = --*entry == 0 ? m_routine.erase(entry) : std::next(entry);
    }

private:
    QStringList m_lines;
    int m_freshTicks = 0;
    QHash<QString, int> m_routine; ///< For how many more ticks each line would be no news.
};

} // namespace dm
