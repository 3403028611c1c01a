#pragma once

#include "common/base/Export.h"

#include <QString>
#include <utility>
#include <variant>

namespace dm {

/// Why a file could not be read or written.
struct DM_EXPORT FileError {
    QString file;
    int line = 0; ///< 0 where no one line is at fault.
    QString cause;

    /// "file:line: cause"
    QString message() const;
};

/// A value, or the reason why there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_outcome(std::move(value)) {}
    Result(FileError error) : m_outcome(std::move(error)) {}

    explicit operator bool() const { return std::holds_alternative<T>(m_outcome); }
    T& operator*() & { return held<T>(m_outcome); }
    const T& operator*() const& { return held<T>(m_outcome); }
    T operator*() && { return std::move(held<T>(m_outcome)); }
    T* operator->() { return &held<T>(m_outcome); }
    const T* operator->() const { return &held<T>(m_outcome); }
    const FileError& error() const { return held<FileError>(m_outcome); }

private:
    /// Asking for the side that is not there is a bug, so it stops the program; nothing here throws.
    template <typename Side, typename Outcome>
    static auto& held(Outcome& outcome)
    {
        auto* side = std::get_if<Side>(&outcome);
        if (!side)
            qFatal("A Result was used without being checked.");
        return *side;
    }

    std::variant<T, FileError> m_outcome;
};

struct Done {};

/// The result of work that yields no value.
using Status = Result<Done>;

} // namespace dm
