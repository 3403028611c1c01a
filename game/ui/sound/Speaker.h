#pragma once

#include "common/catalog/Types.h"

#include <memory>

namespace dm {

/// The WAV file of a catalog's entry: beside that catalog, or else built in. Empty if there is none.
QString soundFile(const SoundType& type, const QString& dataFolder);

/// Plays sounds. It does nothing in a build without Qt Multimedia, with no audio device, or with no real display.
class Speaker {
public:
    Speaker();
    ~Speaker();
    Q_DISABLE_COPY_MOVE(Speaker)

    /// Muting also cuts short what is playing.
    void setMuted(bool isMuted);
    /// `volume` is a factor, from 0 to 1.
    void play(const SoundType& type, double volume);

private:
    class Voices;

    std::unique_ptr<Voices> m_voices;
    QString m_dataFolder;
    bool m_isMuted = false;
};

} // namespace dm
