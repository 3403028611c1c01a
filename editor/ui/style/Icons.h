#pragma once

#include "editor/tools/Glyph.h"

#include <QIcon>

namespace dm::editor {

/// A line drawing that is sharp at any size, in the theme's colours.
QIcon icon(Glyph glyph);

} // namespace dm::editor
