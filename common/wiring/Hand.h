#pragma once

#include "common/base/Words.h"

namespace dm {

/// What a use trigger asks of the party's hand.
enum class Hand : std::uint8_t { Any, Empty, Full, TheItem, NotTheItem };

constexpr auto wordsOf(Hand /*any*/)
{
    return std::array{"any", "empty", "full", "the item", "not the item"};
}

} // namespace dm
