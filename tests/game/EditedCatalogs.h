#pragma once

#include "common/io/DungeonFile.h"
#include "tests/support/Fixtures.h"
#include "tests/support/ScratchFolder.h"

namespace dm::test {

/// The built-in catalogs with more entries ahead of today's. `entries` has their XML, by the name of the root element.
inline Catalogs catalogsBeginningWith(const QMap<QByteArray, QByteArray>& entries)
{
    const ScratchFolder data;
    const QDir today(dataFolder() + "/catalogs");
    for (const QString& name : today.entryList(QDir::Files)) {
        QByteArray xml = valueOrAbort(readFile(today.filePath(name), limits::fileBytes));
        for (const auto& [root, first] : entries.asKeyValueRange())
            xml.replace('<' + root + '>', '<' + root + '>' + first);
        data.write("catalogs/" + name, xml);
    }
    return valueOrAbort(loadBuiltInCatalogs(data.path()));
}

} // namespace dm::test
