#pragma once

#include "game/ui/screen/Panel.h"
#include "game/ui/screen/ScreenFit.h"

namespace dm {

/// The panel's words, over the scaled screen and at the window's own resolution.
void paintLettering(QPainter& painter, const ScreenFit& fit, const Panel& panel);

/// What words over the view are written on: a framed plaque, or a dark band that fades at its ends. Both are given in
/// the window's pixels.
void paintPlaque(QPainter& painter, const ScreenFit& fit, const QRectF& area);
void paintBand(QPainter& painter, const QRect& band);

} // namespace dm
