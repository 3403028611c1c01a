#pragma once

#include "game/view/Renderer.h"

namespace dm::editor {

/// What a tour of a window's commands is given on.
struct Grounds {
    std::shared_ptr<const Renderer> renderer;
    Catalogs catalogs;
    QString path;      ///< Of a dungeon of full levels, in a folder that may be written to.
    QStringList parts; ///< None for all.

    bool includes(const QString& part) const { return parts.isEmpty() || parts.contains(part); }
};

void tourEditor(const Grounds& grounds);
void tourGame(const Grounds& grounds);

} // namespace dm::editor
