#pragma once

#include "game/ui/sheet/Descriptions.h"

#include <QRgb>

namespace dm::sheet {

enum class Ground : std::uint8_t { Slate, Paper };

QRgb inkOf(Description::Tone tone, Ground ground);

/// From the top of a box of the screen, and smaller if need be.
void paintLines(QPainter& window, const ScreenFit& fit, const QRect& box, const QList<Description::Line>& lines,
                Ground ground);

} // namespace dm::sheet
