#pragma once

// The system's clipboard carries a clip as the text of a `.dungeon` file, so it passes between windows and programs.

#include "editor/ui/Workspace.h"

namespace dm::editor {

void copySelection(Document& document);
void cutSelection(Document& document);
/// These take up a PasteTool, or tell the author why not. A duplicate leaves the clipboard as it is.
void pasteFromClipboard(Workspace& workspace);
void duplicateSelection(Workspace& workspace);

} // namespace dm::editor
