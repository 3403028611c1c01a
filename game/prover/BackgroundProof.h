#pragma once

#include "game/prover/Prover.h"

#include <QThread>
#include <functional>

namespace dm::prover {

/// One call of prove() that leaves its caller's thread free. Deleting it cancels the search, does not wait for it, and
/// nobody is told.
class BackgroundProof {
public:
    /// Is called from the event loop. It must not delete its caller.
    using Listener = std::function<void(const Proof&)>;

    BackgroundProof(std::shared_ptr<const World> world, GameState state, Budget budget, Question question,
                    Listener listener);
    ~BackgroundProof();
    Q_DISABLE_COPY_MOVE(BackgroundProof)

    /// Until the listener is told.
    bool isRunning() const { return m_isRunning; }
    const Progress& progress() const { return m_search->progress; }
    /// The listener is soon told what has been established.
    void cancel() { m_search->progress.task.cancel(); }

private:
    /// It lasts until its thread has ended.
    struct Search {
        Progress progress;
        Proof proof;
        std::unique_ptr<QThread> thread;
    };

    std::shared_ptr<Search> m_search = std::make_shared<Search>();
    bool m_isRunning = true;
    QObject m_receiver;
};

} // namespace dm::prover
