#pragma once

#include "editor/bench/stalls/Tours.h"
#include "editor/bench/stalls/Watcher.h"
#include "editor/ui/EditorWindow.h"
#include "editor/ui/FileCommands.h"

namespace dm::editor {

/// An editor's window that is shown and watched.
struct Desk {
    explicit Desk(const Grounds& grounds)
        : workspace(grounds.renderer, grounds.catalogs, untitledDungeon(grounds.catalogs)), window(workspace),
          watcher(window)
    {
        window.resize(1366, 740);
        window.show();
    }

    /// It imports what is no dungeon. `answer` is as for Watcher::answering().
    Watcher::Act opening(const QString& path, const Watcher::Answer& answer = {})
    {
        return watcher.answering([this, path] { window.findChild<FileCommands*>()->openFile(path); }, answer);
    }

    Workspace workspace;
    EditorWindow window;
    Watcher watcher;
};

} // namespace dm::editor
