#pragma once

#include "common/base/Result.h"
#include "common/map/Dungeon.h"

namespace dm::test {

/// For what a test cannot do without.
template <typename T>
T valueOrAbort(Result<T> result)
{
    if (!result)
        qFatal("A fixture cannot be read: %s", qPrintable(result.error().message()));
    return *std::move(result);
}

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
