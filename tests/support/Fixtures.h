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

/// Keeps the bytes as a seed for that fuzzer, if DM_KEEP_SAMPLES names the folder of the corpora.
void offerSample(const QString& reader, const QByteArray& bytes);

} // namespace dm::test
