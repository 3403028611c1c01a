#pragma once

#include "common/io/Report.h"

namespace dm::dat {

/// Reads a dungeon of Dungeon Master or Chaos Strikes Back. Its own catalogs are held in memory.
Result<Import> importFile(const QString& path, const Catalogs& builtIn);
/// The same on bytes. `path` names the file in messages.
DM_EXPORT Result<Import> importBytes(const QByteArray& bytes, const QString& path, const Catalogs& builtIn);

} // namespace dm::dat
