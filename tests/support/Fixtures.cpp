#include "tests/support/Fixtures.h"

#include "common/io/DungeonFile.h"

#include <QCoreApplication>
#include <QDir>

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

QString sourcePath(const QString& relative)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" DM_SOURCE_ROOT "/" + relative);
}

QString dataFolder()
{
    return sourcePath("data");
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
