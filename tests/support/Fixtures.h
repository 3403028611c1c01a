#pragma once

#include "common/map/Dungeon.h"

namespace dm::test {

/// The absolute path of a file in the source tree.
QString sourcePath(const QString& relative);
/// The source tree's data folder.
QString dataFolder();

const Catalogs& builtInCatalogs();

/// The dungeon that `xml` describes, which must be readable.
Dungeon dungeonFrom(const QByteArray& xml);

} // namespace dm::test
