#pragma once

#include <QRect>
#include <array>

/// Where things are on the game's screen, in its own pixels. The baker carves the backdrop to the same measures.
namespace dm::screen {

inline constexpr QSize size{640, 400};

inline constexpr QRect title{106, 13, 264, 28};
inline constexpr QRect view{14, 56, 448, 272};
inline constexpr QRect messages{14, 342, 448, 47};

inline constexpr QRect compass{502, 10, 104, 104};
inline constexpr QRect hand{481, 127, 42, 42};
inline constexpr QRect handName{530, 127, 97, 42};
inline constexpr QRect hints{481, 184, 146, 100};

/// Two rows of three: turn left, forward, turn right; left, back, right.
inline constexpr std::array arrows{
    QRect{478, 299, 50, 46}, QRect{529, 299, 50, 46}, QRect{580, 299, 50, 46},
    QRect{478, 346, 50, 46}, QRect{529, 346, 50, 46}, QRect{580, 346, 50, 46},
};

inline constexpr QRect ending{98, 112, 280, 152};
inline constexpr QRect playAgain{124, 214, 108, 28};
inline constexpr QRect quit{244, 214, 108, 28};

} // namespace dm::screen
