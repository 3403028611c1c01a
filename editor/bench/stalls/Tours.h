#pragma once

#include "game/view/Renderer.h"

#include <QDir>

namespace dm::editor {

/// What a tour of a window's commands is given on.
struct Grounds {
    std::shared_ptr<const Renderer> renderer;
    Catalogs catalogs;
    QString path;      ///< Of a dungeon of full levels, in a folder that may be written to.
    QStringList parts; ///< None for all.

    /// A file beside that one.
    QString file(const QString& name) const { return QFileInfo(path).dir().filePath(name); }
    bool includes(const QString& part) const { return parts.isEmpty() || parts.contains(part); }
};

void tourEditor(const Grounds& grounds);
/// What comes from other programs or goes to them, and prefabs.
void tourExchange(const Grounds& grounds);
/// The author's own types, with many and large pictures.
void tourOwnTypes(const Grounds& grounds);
void tourGame(const Grounds& grounds);

} // namespace dm::editor
