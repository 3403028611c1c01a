#pragma once

#include "common/base/Result.h"
#include "game/ui/Waiting.h"

#include <QCommandLineOption>

namespace dm {

/// `--dialog`, which the desktop entries give because nobody sees their standard error.
QCommandLineOption dialogOption();

/// Reads what a program starts with. If that takes only a moment it is done at once, so that a fault can be told with
/// no display. Otherwise it is put off until its progress can be shown.
template <typename Value>
class FirstReading {
public:
    explicit FirstReading(std::function<Result<Value>()> read) : m_read(std::move(read))
    {
        if (!runBriefly([this] { m_result = m_read(); }))
            m_result.reset();
    }

    /// One that was found at once.
    std::optional<FileError> fault() const
    {
        return m_result && !*m_result ? std::optional(m_result->error()) : std::nullopt;
    }

    /// It needs a QApplication. Nothing if it is cancelled.
    std::optional<Result<Value>> take(const QString& label)
    {
        return m_result ? std::exchange(m_result, std::nullopt) : waitFor(nullptr, label, m_read);
    }

private:
    std::function<Result<Value>()> m_read;
    std::optional<Result<Value>> m_result;
};

/// Says why the program cannot start, and returns its exit status. Only `--dialog` makes it need a display.
int refuseToStart(const QString& cause, int argc, char** argv);

} // namespace dm
