#include "common/check/Inspection.h"

namespace dm {

void checkIgnoredXml(Inspection& inspection)
{
    for (const FileError& ignored : inspection.dungeon.catalogs.ignored)
        inspection.warning("ignored-xml", ignored.message() + '.');
}

} // namespace dm
