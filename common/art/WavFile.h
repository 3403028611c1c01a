#pragma once

#include "common/catalog/Types.h"

#include <vector>

namespace dm {

/// A recording, ready to be mixed.
struct Waveform {
    int rate = 0;                ///< Frames a second.
    int channels = 1;            ///< 1 or 2.
    std::vector<qint16> samples; ///< Frame by frame, left before right.

    qsizetype frames() const { return std::ssize(samples) / channels; }
};

/// Reads an uncompressed WAV file. Qt's QWaveDecoder takes only 8 and 16 bits, and its QAudioDecoder needs plugins
/// that may not be installed.
DM_EXPORT Result<Waveform> readWav(const Location& file);
/// Whether readWav() would succeed. It reads only the headers.
DM_EXPORT Status checkWav(const Location& file);

/// The file of a catalog's sound: beside that catalog, or else built in. Empty if there is none.
DM_EXPORT Location soundFile(const SoundType& type, const QString& dataFolder);

} // namespace dm
