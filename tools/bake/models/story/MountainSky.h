#pragma once

#include "tools/bake/maths/Vector.h"

#include <QPoint>
#include <cstdint>

/// The painted distance behind the story's pictures. Places are in pixels, and colours are linear.
namespace dm::bake::story {

enum class Hour : std::uint8_t { Night, Dawn };

inline constexpr Vec2 sun{178, 146};

/// The sky, the peaks and the forest below them.
Colour distanceAt(QPoint pixel, Hour hour);
/// What lies in the valley and between the roofs.
Colour mistAt(QPoint pixel, Hour hour);

} // namespace dm::bake::story
