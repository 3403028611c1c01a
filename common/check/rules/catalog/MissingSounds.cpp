#include "common/art/WavFile.h"
#include "common/base/Files.h"
#include "common/check/Inspection.h"

namespace dm {

void checkMissingSounds(Inspection& inspection)
{
    const Result<QString> data = findDataFolder();
    for (const SoundType& sound : inspection.dungeon.catalogs.sounds.types()) {
        const ImageRef& file = sound.file;
        if (file.isEmpty() || file.folder.isEmpty())
            continue;
        const Location found = soundFile(sound, data ? *data : QString());
        if (found.isEmpty()) {
            inspection.warning("missing-sound",
                               Inspection::tr("The file %1 of the sound %2 is missing. Put it beside the catalog.")
                                   .arg(inQuotes(file.name), sound.name));
        } else if (const Status playable = checkWav(found); !playable) {
            inspection.warning(
                "missing-sound",
                Inspection::tr("The file %1 of the sound %2 cannot be played: %3. Save it as an uncompressed WAV file.")
                    .arg(inQuotes(file.name), sound.name, playable.error().cause));
        }
    }
}

} // namespace dm
