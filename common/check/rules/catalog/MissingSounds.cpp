#include "common/art/WavFile.h"
#include "common/base/Files.h"
#include "common/check/Inspection.h"

namespace dm {

void checkMissingSounds(Inspection& inspection)
{
    for (const SoundType& sound : inspection.dungeon.catalogs.sounds.types()) {
        const ImageRef& file = sound.file;
        if (file.isEmpty() || file.folder.isEmpty())
            continue;
        if (const QDir own(file.folder); own.exists(file.name)) {
            if (const Status playable = checkWav(own.filePath(file.name)); !playable)
                inspection.warning(
                    "missing-sound",
                    Inspection::tr(
                        "The file %1 of the sound %2 cannot be played: %3. Save it as an uncompressed WAV file.")
                        .arg(inQuotes(file.name), sound.name, playable.error().cause));
            continue;
        }
        if (const Result<QString> data = findDataFolder(); data && QDir(*data + "/sounds").exists(file.name))
            continue;
        inspection.warning("missing-sound",
                           Inspection::tr("The file %1 of the sound %2 is missing. Put it beside the catalog.")
                               .arg(inQuotes(file.name), sound.name));
    }
}

} // namespace dm
