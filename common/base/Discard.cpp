#include "common/base/Discard.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace dm {
namespace {

/// One thread of its own, since Qt paints with those of the global pool.
struct CleaningPool : QThreadPool {
    CleaningPool() { setMaxThreadCount(1); }
};

Q_GLOBAL_STATIC(CleaningPool, cleaningPool)

void waitAtTheEnd()
{
    qAddPostRoutine([] { cleaningPool()->waitForDone(); });
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(waitAtTheEnd)

void cleanUpAside(std::function<void()> cleanUp)
{
    // A static value may outlive the pool.
    if (QThreadPool* pool = cleaningPool())
        pool->start(std::move(cleanUp));
    else
        cleanUp();
}

std::shared_future<void> cleanedUp()
{
    const auto done = std::make_shared<std::promise<void>>();
    std::shared_future<void> future = done->get_future();
    cleanUpAside([done] { done->set_value(); });
    return future;
}

} // namespace dm
