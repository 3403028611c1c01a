#pragma once

#include "common/map/Dungeon.h"

namespace dm {

inline constexpr int dungeonFormat = 1;

/// Reads a `.dungeon` file, with its own catalogs laid over `builtIn`.
DM_EXPORT Result<Dungeon> loadDungeon(const QString& path, const Catalogs& builtIn);
/// Writes the canonical form, atomically.
DM_EXPORT Status saveDungeon(const Dungeon& dungeon, const QString& path);

/// The same on bytes. `path` names the file in messages and anchors its `catalogs` folder.
DM_EXPORT Result<Dungeon> readDungeon(const QByteArray& bytes, const QString& path, const Catalogs& builtIn);
DM_EXPORT QByteArray writeDungeon(const Dungeon& dungeon, const QString& path);

} // namespace dm
