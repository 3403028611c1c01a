#pragma once

#include "common/io/Report.h"
#include "editor/ui/shell/Shell.h"

namespace dm::editor {

/// Opens a window that stays beside the map, with each note and its places. Choosing a place goes there.
/// It takes the place of the last one, and closes with its dungeon.
void showReport(const Shell& shell, const QString& title, const Report& report);

} // namespace dm::editor
