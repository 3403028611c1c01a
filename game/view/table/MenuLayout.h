#pragma once

#include <QRect>

/// Where the menus are on the game's screen, in its own pixels. The baker carves their pieces to the same measures.
namespace dm::screen {

/// The three tablets: a column of choices, a page of saves, and a question.
inline constexpr QRect menuList{208, 44, 224, 312};
inline constexpr QRect menuLedger{14, 6, 612, 388};
inline constexpr QRect menuNote{150, 108, 340, 184};

inline constexpr QRect parchment{36, 52, 568, 272};
inline constexpr QRect mapNote{44, 325, 552, 18};

inline constexpr QSize wideButton{164, 28};
inline constexpr QSize card{176, 138};
/// Within its card.
inline constexpr QRect cardPicture{4, 4, 168, 102};

} // namespace dm::screen
