#include "tests/support/Fixtures.h"

#include "common/base/Files.h"
#include "common/io/DungeonFile.h"

#include <QCoreApplication>
#include <QDir>

namespace dm::test {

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

void offerSample(const QString& reader, const QByteArray& bytes)
{
    const QString corpora = qEnvironmentVariable("DM_KEEP_SAMPLES");
    if (!corpora.isEmpty() && !writeFile(corpora + '/' + reader + '/' + QString::number(qHash(bytes)), bytes))
        qFatal("The sample cannot be kept.");
}

} // namespace dm::test
