#pragma once

#include "game/view/Renderer.h"

namespace dm::editor {

/// Prints what brush strokes cost, on a small level and a large one.
Status benchStrokes(const std::shared_ptr<const Renderer>& renderer, const Catalogs& catalogs);
/// Prints how long each command leaves the window without an answer, on so many furnished levels of the largest size.
/// `parts` are those of the tour to give, or none for all.
Status benchStalls(const std::shared_ptr<const Renderer>& renderer, const Catalogs& catalogs, int levels,
                   const QStringList& parts);

} // namespace dm::editor
