#pragma once

#include <QWidget>
#include <functional>
#include <optional>

namespace dm {

/// Runs `work` as a Task on another thread, and returns when it has ended. If that takes more than a moment, a dialog
/// shows its progress and offers Cancel. Timers and painting then go on, so the work must share nothing that they
/// change. Returns whether it was left to finish.
bool runPatiently(QWidget* window, const QString& label, const std::function<void()>& work);

/// Runs it likewise with no display, and cancels it if it takes more than a moment.
bool runBriefly(const std::function<void()>& work);

/// runPatiently() for work that returns a Result. Nothing if it failed because it was cancelled; a late Cancel undoes
/// no save.
template <typename Work>
std::optional<std::invoke_result_t<Work>> waitFor(QWidget* window, const QString& label, const Work& work)
{
    std::optional<std::invoke_result_t<Work>> result;
    const bool isFinished = runPatiently(window, label, [&] { result.emplace(work()); });
    if (!isFinished && result && !*result)
        result.reset();
    return result;
}

} // namespace dm
