#pragma once

#include "game/ui/sound/AudioOutput.h"
#include "game/ui/sound/Soundscape.h"

namespace dm {

/// Plays a catalog's sounds. Where there is no AudioOutput it does nothing, and reads no file.
/// It is mute until it is first set.
class Speaker {
public:
    /// What lasts from frame to frame.
    struct Setting {
        const SoundType* ambience = nullptr;
        int volume = 100; ///< In percent.
        bool isPaused = false;
    };

    Speaker();

    /// Costs next to nothing if nothing has changed.
    void set(const Setting& setting);
    void play(const QList<HeardSound>& sounds, const Catalog<SoundType>& catalog);
    /// For a new game, whose files may differ under the same names.
    void forgetFiles() { m_clips.clear(); }

private:
    /// A Setting as the mixer has it.
    struct Mix {
        Mixer::Source ambience;
        int volume = 0; ///< Also 0 while there is no output.
        bool isPaused = false;

        bool operator==(const Mix&) const = default;
    };

    Mixer::Source clipOf(const SoundType* type);

    AudioOutput m_output;
    QString m_dataFolder;
    QHash<QString, Mixer::Source> m_clips; ///< By the sound's name. Null for one that cannot be played.
    Mix m_mix;
};

} // namespace dm
