#pragma once

#include "editor/tools/Glyph.h"

#include <QIcon>

namespace dm::editor {

enum class Tone : std::uint8_t;

/// A line drawing that is sharp at any size, in the theme's colours. The drawings are in glyphs/.
QIcon icon(Glyph glyph);
QIcon icon(Glyph glyph, Tone tone);

} // namespace dm::editor
