#pragma once

#include "common/base/Task.h"

#include <QDeadlineTimer>
#include <atomic>
#include <exception>

namespace dm::prover {

struct Budget {
    qint64 milliseconds = 60'000;
    qint64 bytes = qint64{1} << 30; ///< For what the search stores.
};

/// Shared with another thread, which may watch a search and cancel it.
struct Progress {
    enum Stage : std::uint8_t { Exploring, SearchingBack, Confirming };

    std::atomic<Stage> stage = Exploring;
    std::atomic<int> percent = 0; ///< Of this stage, roughly.
    Task task;                    ///< The search runs as this, so that the worlds that it makes heed a Cancel too.
};

/// Unwinds a search from any depth. It never leaves the prover.
struct Halt : std::exception {
    enum Cause : std::uint8_t { Time, Memory, Cancelled, NoPlan, GaveUp };

    explicit Halt(Cause why) : cause(why) {}
    Cause cause;
};

/// Holds a search to its budget.
class Watch {
public:
    Watch(Budget budget, Progress& progress)
        : m_deadline(budget.milliseconds), m_bytesLeft(budget.bytes), m_progress(progress)
    {
    }

    /// Cheap enough for any inner loop.
    void check()
    {
        if (++m_checks % 256 != 0)
            return;
        if (m_progress.task.isCancelled())
            throw Halt(Halt::Cancelled);
        if (m_deadline.hasExpired())
            throw Halt(Halt::Time);
        if (m_patience.hasExpired())
            throw Halt(Halt::GaveUp);
    }
    /// No verdict is in sight, so a route is worth only a little more time.
    void loseHope() { m_patience = std::min(m_patience, QDeadlineTimer(std::chrono::seconds(2))); }
    qint64 bytesLeft() const { return m_bytesLeft; }
    Progress& progress() const { return m_progress; }

private:
    friend class Account;

    QDeadlineTimer m_deadline;
    QDeadlineTimer m_patience{QDeadlineTimer::Forever};
    qint64 m_bytesLeft;
    Progress& m_progress;
    unsigned m_checks = 0;
};

/// The memory of one owner, which is given back with it. Charge it before allocating.
class Account {
public:
    explicit Account(Watch& watch) : m_watch(watch) {}
    ~Account() { m_watch.m_bytesLeft += m_bytes; }
    Q_DISABLE_COPY_MOVE(Account)

    void charge(size_t bytes)
    {
        m_bytes += static_cast<qint64>(bytes);
        m_watch.m_bytesLeft -= static_cast<qint64>(bytes);
        if (m_watch.m_bytesLeft < 0)
            throw Halt(Halt::Memory);
    }

private:
    Watch& m_watch;
    qint64 m_bytes = 0;
};

} // namespace dm::prover
