#include "common/base/Files.h"
#include "common/check/Inspection.h"

namespace dm {

void checkMissingSounds(Inspection& inspection)
{
    for (const SoundType& sound : inspection.dungeon.catalogs.sounds.types()) {
        const ImageRef& file = sound.file;
        if (file.isEmpty() || file.folder.isEmpty() || QDir(file.folder).exists(file.name))
            continue;
        if (const Result<QString> data = findDataFolder(); data && QDir(*data + "/sounds").exists(file.name))
            continue;
        inspection.warning("missing-sound",
                           Inspection::tr("The file %1 of the sound %2 is missing. Put it beside the catalog.")
                               .arg(inQuotes(file.name), sound.name));
    }
}

} // namespace dm
