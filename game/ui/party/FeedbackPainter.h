#pragma once

#include "game/ui/party/Feedback.h"
#include "game/ui/screen/Scribe.h"

namespace dm {

/// "12", "+5", "miss"
QString textOf(const Feedback::Figure& figure);
/// From 1 down to 0 as it grows old.
double opacityOf(const Feedback::Figure& figure);

/// Swings and flashes, onto the screen's own image.
void paintBlows(QPainter& screen, const Feedback& feedback, Direction facing);
/// The numbers that rise in the view, onto the window.
void paintFloaters(QPainter& window, const ScreenFit& fit, const Feedback& feedback, Pose party);

} // namespace dm
