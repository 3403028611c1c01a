#pragma once

#include <QRect>

/// Where things are on the party's sheet, in pixels from its corner. The baker carves it to the same measures.
namespace dm::sheet {

inline constexpr QRect whole{0, 0, 448, 272};
inline constexpr QRect body{6, 41, 436, 211};
inline constexpr QRect hintLine{6, 257, 436, 12};

// The lintel.
constexpr QRect championTab(int index)
{
    return {3 + index * 39, 1, 38, 35};
}
inline constexpr QRect namePlate{164, 5, 104, 27};
constexpr QRect pageTab(int index)
{
    return {273 + index * 50, 6, 50, 25};
}
inline constexpr QRect closeButton{424, 8, 21, 21};

// The pack's page.
inline constexpr QSize socket{36, 36};
inline constexpr QRect niche{6, 41, 172, 211};
inline constexpr QRect statue{48, 43, 88, 208};
/// Two columns of five, on either side of the statue.
constexpr QRect besideStatue(int column, int row)
{
    return {{9 + column * 130, 45 + row * 42}, socket};
}
inline constexpr QRect armourBadge = besideStatue(1, 1);

inline constexpr int socketsInRow = 6;
inline constexpr QRect pack{183, 40, 261, 86};
inline constexpr QRect quiver{183, 128, 261, 42};
/// Shows the champion's condition, or what is in an open container.
inline constexpr QRect tray{183, 172, 261, 81};
constexpr QRect socketIn(const QRect& panel, int column, int row)
{
    const int rows = panel.height() / socket.height();
    const int top = panel.y() + (panel.height() - rows * 38 + 2) / 2;
    return {{panel.x() + 10 + column * 41, top + row * 38}, socket};
}
inline constexpr QRect scroll{183, 40, 261, 213};

// The page of numbers.
constexpr QRect column(int index)
{
    return {8 + index * 147, 43, 138, 207};
}
inline constexpr QRect smallPortrait{14, 49, 64, 58};

// The book.
inline constexpr QRect leftPage{18, 46, 204, 199};
inline constexpr QRect rightPage{226, 46, 204, 199};
inline constexpr QSize stud{21, 21};
inline constexpr QSize runeChip{28, 28};
inline constexpr QSize button{76, 25};

// The champion in the mirror.
inline constexpr QRect banner{84, 5, 280, 27};
inline constexpr QRect largePortrait{13, 47, 128, 116};
inline constexpr QRect story{11, 173, 132, 77};
inline constexpr QRect talents{154, 43, 286, 128};
inline constexpr QRect kit{151, 177, 292, 44};

} // namespace dm::sheet
