#include "tests/support/Fixtures.h"

#include "common/io/DungeonFile.h"

namespace dm::test {
namespace {

template <typename T>
T valueOrAbort(Result<T> result)
{
    if (!result)
        qFatal("A fixture cannot be read: %s", qPrintable(result.error().message()));
    return *std::move(result);
}

} // namespace

QString dataFolder()
{
    return DM_SOURCE_ROOT "/data";
}

const Catalogs& builtInCatalogs()
{
    static const Catalogs catalogs = valueOrAbort(loadBuiltInCatalogs(dataFolder()));
    return catalogs;
}

Dungeon dungeonFrom(const QByteArray& xml)
{
    return valueOrAbort(readDungeon(xml, "fixture.dungeon", builtInCatalogs()));
}

} // namespace dm::test
