#pragma once

#include "common/art/ArtFolder.h"
#include "common/base/Files.h"
#include "editor/document/parts/Ids.h"

namespace dm::editor {

/// Whether the next install would replace that file or folder. A checkout's data is its developers' to change,
/// and is known by its data.pro, which tools/install.sh leaves out.
bool isInstalled(const QString& path, const Result<QString>& data = findDataFolder());
/// Whether it is in a folder that is there, and is no place for an author's work: an installed or read-only one.
bool isOutOfBounds(const QString& path);

/// Reads a dungeon as a Document takes it.
Result<IndexedDungeon> loadIndexed(const QString& path, const Catalogs& builtIn);
/// Its own pictures, read ahead of the window that will show them.
ArtFolder ownArtOf(const Dungeon& dungeon);
/// Saves a dungeon, and yields the catalog folder that its file names. One that came with the program is copied beside
/// the file: the author could not change it where it is, and the next install would replace it.
Result<Location> saveForAuthor(Dungeon dungeon, const QString& path);

} // namespace dm::editor
