#pragma once

#include "common/art/WavFile.h"

#include <QRandomGenerator>
#include <array>
#include <memory>
#include <span>

namespace dm {

/// How a sound reaches the ears.
struct Placing {
    double volume = 1;   ///< A factor, from 0 to 1.
    double pan = 0;      ///< From -1 on the left to 1 on the right.
    double dullness = 0; ///< From 0, as it was recorded, to 1, as if through rock.

    bool operator==(const Placing&) const = default;
};

/// Whether a sound is a little higher or lower each time, as a footstep should be and a tune should not.
enum class Pitch : std::uint8_t { Varied, Exact };

/// Adds clips together into one stereo stream. It knows no device and no clock.
class Mixer {
public:
    static constexpr int rate = 44100;
    static constexpr int mostVoices = 24;
    /// The part of full scale that the stream never exceeds.
    static constexpr double ceiling = 0.95;

    using Frame = std::array<qint16, 2>; ///< Left and right.
    using Source = std::shared_ptr<const Waveform>;

    /// When every voice is busy, the sound that has least left to be heard gives way, and that may be this one.
    void play(Source clip, Placing placing = {}, Pitch pitch = Pitch::Exact);
    /// Forgets every sound but the ambience.
    void dropVoices() { m_voices.clear(); }
    /// Fades from the loop that is playing to this one. Null is none.
    void setAmbience(const Source& loop);
    /// A pause fades the ambience out and keeps its place. Other sounds ring out.
    void setPaused(bool isPaused) { m_isPaused = isPaused; }
    /// A factor, from 0 to 1.
    void setVolume(double volume) { m_volume.goal = volume; }

    /// Whether the stream is nothing but zeros until the mixer is next told something.
    bool isSilent() const;
    void render(std::span<Frame> frames);

private:
    using Levels = std::array<double, 2>;

    /// A gain that slides to its goal, because a jump would click.
    struct Fader {
        double now = 1;
        double goal = 1;

        /// A frame later, when all the way from 0 to 1 takes `seconds`.
        double next(double seconds);
        bool isShut() const { return now == 0 && goal == 0; }
    };

    struct Voice {
        Source clip;
        double stride = 1; ///< Frames of the clip for each of the stream.
        Levels gains = {};
        double brightness = 1; ///< How much of each change its two low-pass filters let through.
        double position = 0;
        std::array<double, 2> filtered = {};
        Fader fader = {};

        bool isOver() const { return fader.isShut() || position >= static_cast<double>(clip->frames()); }
        /// How much of it is still to be heard.
        double weight() const;
        void addTo(std::span<Levels> sum);
    };

    struct Loop {
        Source clip;
        double position = 0;
        Fader fader = {0, 1};

        void addTo(std::span<Levels> sum, bool isPaused);
    };

    bool makeRoomFor(const Voice& voice);
    bool isWanted(const Loop& loop) const { return loop.clip == m_ambience && !m_isPaused && m_volume.goal > 0; }

    std::vector<Voice> m_voices; ///< Some may be fading out, having given way.
    std::vector<Loop> m_loops;   ///< Likewise.
    Source m_ambience;
    bool m_isPaused = false;
    Fader m_volume;
    double m_limiter = 1;     ///< The gain that keeps the stream under its ceiling.
    QRandomGenerator m_whims; ///< Not the game's dice, which no sound may move.
};

} // namespace dm
