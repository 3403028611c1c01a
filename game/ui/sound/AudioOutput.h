#pragma once

#include "game/ui/sound/Mixer.h"

#include <functional>

namespace dm {

/// Keeps the sound device fed from a Mixer. That happens on a thread of its own, so a slow frame leaves no gap, and
/// only while there is something to hear.
class AudioOutput {
public:
    AudioOutput();
    ~AudioOutput();
    Q_DISABLE_COPY_MOVE(AudioOutput)

    /// False in a build without Qt Multimedia, with no audio device, or with no real display.
    bool isAvailable();

    /// Has the change made on that thread, which the first call starts.
    void post(std::function<void(Mixer&)> change);

private:
    class Pump;

    std::unique_ptr<Pump> m_pump;
};

} // namespace dm
