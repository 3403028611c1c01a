#pragma once

#include "common/base/Task.h"

#include <future>

namespace dm::editor {

/// A value that another thread works out, from copies of its own, while editing goes on. To destroy it cancels that.
template <typename Value>
class Background {
public:
    explicit Background(std::function<Value()> work)
        : m_result(std::async(std::launch::async, [this, job = std::move(work)] {
              Value value;
              m_task.run([&] { value = job(); });
              return value;
          }))
    {
    }
    ~Background() { cancel(); }
    Q_DISABLE_COPY_MOVE(Background)

    void cancel() { m_task.cancel(); }
    int percent() const { return m_task.percent(); }
    bool isReady() const { return m_result.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
    Value take() { return m_result.get(); }

private:
    Task m_task;
    std::future<Value> m_result;
};

} // namespace dm::editor
