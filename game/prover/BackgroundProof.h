#pragma once

#include "game/prover/Prover.h"

#include <QThread>
#include <functional>

namespace dm::prover {

/// One call of prove() that leaves its caller's thread free. Deleting it cancels the search, and nobody is told.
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
    const Progress& progress() const { return m_progress; }
    /// The listener is soon told what has been established.
    void cancel() { m_progress.isCancelled = true; }

private:
    Progress m_progress;
    Proof m_proof;
    bool m_isRunning = true;
    std::unique_ptr<QThread> m_thread;
};

} // namespace dm::prover
