#pragma once

#include <optional>

namespace dm {

/// For an archive of Fields.h that only puts values out: optionals and lists, in terms of its own child().
template <typename Archive>
class WritingArchive {
public:
    template <typename Value>
    void child(const char* name, const std::optional<Value>& value)
    {
        if (value)
            static_cast<Archive*>(this)->child(name, *value);
    }
    void list(const char* name, const auto& values, int /*most*/ = 0)
    {
        for (const auto& value : values)
            static_cast<Archive*>(this)->child(name, value);
    }

private:
    WritingArchive() = default;
    friend Archive;
};

} // namespace dm
