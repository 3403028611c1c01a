#pragma once

#include <QRect>
#include <array>

/// Where things are on the game's screen, in its own pixels. The baker carves the backdrop to the same measures.
namespace dm::screen {

inline constexpr QSize size{640, 400};

inline constexpr QRect title{106, 12, 264, 26};
inline constexpr QRect view{14, 56, 448, 272};
inline constexpr QRect messages{14, 342, 448, 47};

inline constexpr QRect compass{506, 9, 104, 104};
inline constexpr int needleAngles = 24;
inline constexpr QRect hand{484, 124, 42, 42};
inline constexpr QRect handName{529, 127, 103, 36};
inline constexpr QRect hints{484, 179, 148, 108};

/// Two rows of three: turn left, forward, turn right; left, back, right.
inline constexpr std::array arrows{
    QRect{482, 299, 50, 46}, QRect{533, 299, 50, 46}, QRect{584, 299, 50, 46},
    QRect{482, 346, 50, 46}, QRect{533, 346, 50, 46}, QRect{584, 346, 50, 46},
};

inline constexpr QRect ending{98, 112, 280, 152};
inline constexpr QRect playAgain{124, 214, 108, 28};
inline constexpr QRect quit{244, 214, 108, 28};

} // namespace dm::screen
