#pragma once

#include "game/ui/screen/Panel.h"
#include "game/ui/screen/ScreenFit.h"

// The tablet that closes a game, won or lost: the party, its time and steps, and what to do next.

namespace dm {

inline constexpr std::array endingButtons{screen::loadButton, screen::playAgain, screen::quit};

/// Onto the screen's own image, and then onto the window.
void paintEnding(QPainter& screen, const Panel& panel, const Playthrough& play, const ArtLibrary& art);
void writeEnding(QPainter& window, const ScreenFit& fit, const Panel& panel, const Playthrough& play);

} // namespace dm
