#pragma once

#include "common/base/Names.h"

#include <array>
#include <optional>

// An enum that files spell has a function wordsOf(), which gives the word for each of its values in order.

namespace dm {

template <typename Enum>
concept Spelt = requires(Enum value) { wordsOf(value); };

template <Spelt Enum>
inline constexpr size_t countOf = wordsOf(Enum()).size();

template <Spelt Enum>
constexpr std::array<Enum, countOf<Enum>> every()
{
    std::array<Enum, countOf<Enum>> values{};
    for (size_t index = 0; index < values.size(); ++index)
        values[index] = static_cast<Enum>(index);
    return values;
}

template <Spelt Enum>
QString nameOf(Enum value)
{
    return wordsOf(value)[static_cast<size_t>(value)];
}

template <Spelt Enum>
QStringList namesOf()
{
    constexpr auto words = wordsOf(Enum());
    return {words.begin(), words.end()};
}

/// Whatever the word's letter case and surrounding spaces.
template <Spelt Enum>
std::optional<Enum> fromWord(QStringView word)
{
    for (const Enum value : every<Enum>()) {
        if (sameName(nameOf(value), word))
            return value;
    }
    return std::nullopt;
}

/// One value for each value of an enum.
template <Spelt Enum, typename Value = int>
struct PerEach {
    std::array<Value, countOf<Enum>> values{};

    Value& operator[](Enum key) { return values[static_cast<size_t>(key)]; }
    const Value& operator[](Enum key) const { return values[static_cast<size_t>(key)]; }
    bool operator==(const PerEach&) const = default;
};

} // namespace dm
