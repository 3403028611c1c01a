#include "game/prover/BackgroundProof.h"

#include "common/base/Discard.h"

namespace dm::prover {

BackgroundProof::BackgroundProof(std::shared_ptr<const World> world, GameState state, Budget budget, Question question,
                                 Listener listener)
{
    m_search->thread.reset(QThread::create([search = m_search.get(), kept = std::move(world), start = std::move(state),
                                            budget, question, earlier = cleanedUp()] {
        // One that was given up must have freed its memory, or two budgets would be spent at once.
        earlier.wait();
        search->proof = prove(*kept, start, budget, search->progress, question);
    }));
    QObject::connect(m_search->thread.get(), &QThread::finished, &m_receiver, [this, tell = std::move(listener)] {
        m_isRunning = false;
        tell(m_search->proof);
    });
    m_search->thread->start();
}

BackgroundProof::~BackgroundProof()
{
    cancel();
    // In a large dungeon it takes seconds to free what it has built.
    cleanUpAside([search = std::move(m_search)] { search->thread->wait(); });
}

} // namespace dm::prover
