#pragma once

#include <QRect>
#include <array>

/// Where things are on the game's screen, in its own pixels. The baker carves the backdrop to the same measures.
namespace dm::screen {

inline constexpr QSize size{640, 400};

inline constexpr QRect view{8, 34, 448, 272};

inline constexpr QRect menuButton{3, 3, 48, 24};
inline constexpr QRect mapButton{52, 3, 48, 24};
inline constexpr QRect title{134, 6, 196, 18};
inline constexpr QRect sleepButton{364, 3, 48, 24};
inline constexpr QRect compass{416, 6, 42, 18};

inline constexpr QRect messages{6, 318, 270, 77};
inline constexpr QRect hand{287, 318, 38, 38};
inline constexpr QRect handName{284, 363, 44, 32};
/// Two rows of three: turn left, forward, turn right; left, back, right.
inline constexpr std::array arrows{
    QRect{336, 317, 41, 39}, QRect{377, 317, 41, 39}, QRect{418, 317, 41, 39},
    QRect{336, 356, 41, 39}, QRect{377, 356, 41, 39}, QRect{418, 356, 41, 39},
};

/// The parts of one champion's card. The cards lie as the champions stand, with the front rank above.
struct ChampionCard {
    QRect whole;
    QRect name = part(3, 3, 81, 13);
    QRect portrait = part(3, 18, 64, 58);
    std::array<QRect, 3> bars{part(69, 18, 4, 58), part(74, 18, 4, 58), part(79, 18, 4, 58)};
    std::array<QRect, 2> hands{part(3, 79, 40, 38), part(44, 79, 40, 38)};
    /// Shared among the actions of the hand above.
    std::array<QRect, 2> actions{part(3, 118, 40, 16), part(44, 118, 40, 16)};

    constexpr QRect part(int x, int y, int width, int height) const
    {
        return {whole.x() + x, whole.y() + y, width, height};
    }
};

constexpr ChampionCard cardOf(int champion)
{
    return {{465 + champion % 2 * 87, 1 + champion / 2 * 137, 87, 137}};
}

inline constexpr QSize mark{12, 12};

inline constexpr QRect runeBoard{468, 279, 168, 118};
inline constexpr QRect firstCaster{468, 279, 42, 15};
/// Three rows of up to six.
inline constexpr QRect runes{468, 295, 168, 69};
inline constexpr QSize runeStone{28, 23};
inline constexpr QRect reading{468, 365, 168, 14};
inline constexpr QRect castButton{468, 380, 48, 17};
inline constexpr QRect undoButton{516, 380, 40, 17};
inline constexpr QRect recastButton{556, 380, 40, 17};
inline constexpr QRect bookButton{596, 380, 40, 17};

inline constexpr QRect ending{28, 44, 408, 252};
inline constexpr QRect loadButton{62, 246, 108, 28};
inline constexpr QRect playAgain{178, 246, 108, 28};
inline constexpr QRect quit{294, 246, 108, 28};

} // namespace dm::screen
