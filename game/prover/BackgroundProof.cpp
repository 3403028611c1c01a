#include "game/prover/BackgroundProof.h"

namespace dm::prover {

BackgroundProof::BackgroundProof(std::shared_ptr<const World> world, GameState state, Budget budget, Question question,
                                 Listener listener)
    : m_thread(QThread::create([this, kept = std::move(world), start = std::move(state), budget, question] {
          m_proof = prove(*kept, start, budget, m_progress, question);
      }))
{
    QObject::connect(m_thread.get(), &QThread::finished, m_thread.get(), [this, tell = std::move(listener)] {
        m_isRunning = false;
        tell(m_proof);
    });
    m_thread->start();
}

BackgroundProof::~BackgroundProof()
{
    cancel();
    m_thread->wait();
}

} // namespace dm::prover
