#pragma once

#include "common/base/Result.h"

#include <atomic>
#include <functional>

namespace dm {

/// Long work, which another thread may watch and cancel. The readers, writers and checks ask goesOn() as they go, so
/// that none of them needs an argument for it.
class DM_EXPORT Task {
public:
    /// On the calling thread. Within another task, it shields the work from that one's Cancel.
    void run(const std::function<void()>& work);

    void cancel() { m_isCancelled = true; }
    bool isCancelled() const { return m_isCancelled; }
    /// Of the step that is under way, such as reading one file.
    int percent() const { return m_percent; }

    /// False once the task that this thread runs is cancelled. Outside a task it is always true.
    static bool goesOn();
    /// The same, and notes how far the work has come.
    static bool goesOn(qint64 done, qint64 total);
    /// For work that only builds a value, and so has nothing to clean up or report: unwinds to run().
    static void leaveIfCancelled();
    static void leaveIfCancelled(qint64 done, qint64 total);
    /// What cancelled work returns.
    static FileError cancellation(const QString& path);

private:
    std::atomic<bool> m_isCancelled = false;
    std::atomic<int> m_percent = 0;
};

} // namespace dm
