#include "common/base/Task.h"

#include <QCoreApplication>
#include <QScopedValueRollback>

namespace dm {
namespace {

struct Cancelled : std::exception {};

Task*& taskOfThisThread()
{
    static thread_local Task* task = nullptr;
    return task;
}

} // namespace

void Task::run(const std::function<void()>& work)
{
    const QScopedValueRollback running(taskOfThisThread(), this);
    try {
        work();
    } catch (const Cancelled&) {
        cancel();
    }
}

bool Task::goesOn()
{
    const Task* const task = taskOfThisThread();
    return !task || !task->isCancelled();
}

bool Task::goesOn(qint64 done, qint64 total)
{
    if (Task* const task = taskOfThisThread(); task && total > 0)
        task->m_percent = static_cast<int>(100 * done / total);
    return goesOn();
}

void Task::leaveIfCancelled()
{
    leaveIfCancelled(0, 0);
}

void Task::leaveIfCancelled(qint64 done, qint64 total)
{
    if (!goesOn(done, total))
        throw Cancelled();
}

FileError Task::cancellation(const QString& path)
{
    return {path, 0, QCoreApplication::translate("Task", "it was cancelled")};
}

} // namespace dm
