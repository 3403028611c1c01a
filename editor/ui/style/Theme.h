#pragma once

#include <QColor>

namespace dm::editor {

/// Warm charcoal and torchlight, to sit beside the game's art. These are for the map and for pictures of the game,
/// which are dark in every theme. Widgets use inkOf() and their QPalette, in which Window is a panel, Base a well,
/// Midlight a raised card, Mid a border and Highlight a selection.
namespace theme {
inline constexpr QColor backdrop{0x13, 0x12, 0x12};
inline constexpr QColor well{0x1b, 0x1a, 0x1a};
inline constexpr QColor panel{0x26, 0x24, 0x23};
inline constexpr QColor raised{0x35, 0x32, 0x30};
inline constexpr QColor border{0x47, 0x43, 0x3f};
inline constexpr QColor text{0xe4, 0xde, 0xd3};
inline constexpr QColor quietText{0x9c, 0x94, 0x89};
inline constexpr QColor disabledText{0x62, 0x5d, 0x57};
inline constexpr QColor accent{0xf0, 0xa9, 0x46};
inline constexpr QColor accentWash{0x54, 0x40, 0x26};
inline constexpr QColor danger{0xf0, 0x6e, 0x5c};
inline constexpr QColor start{0x74, 0xd8, 0x7c};
inline constexpr QColor camera{0x6c, 0xc4, 0xff};
inline constexpr QColor wire{0xff, 0xd8, 0x5e};
inline constexpr QColor marker{0xc9, 0x9c, 0xff};
inline constexpr QColor area{0x52, 0xd6, 0xc0};
inline constexpr QColor stone{0xd9, 0xcb, 0xae};
inline constexpr QColor ink{0x14, 0x10, 0x0c};
} // namespace theme

inline QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

/// Styles the whole application, as the author last chose.
void applyTheme();

enum class Appearance : std::uint8_t { Dark, Light };

Appearance chosenAppearance();
/// Restyles every window, and remembers the choice.
void chooseAppearance(Appearance appearance);

} // namespace dm::editor
