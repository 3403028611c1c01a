#include "game/ui/sound/Mixer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace dm {
namespace {

constexpr double fullScale = 32768;
constexpr double pitchSpread = 0.04;
/// Less than 1, so that the far ear still hears a little.
constexpr double stereoWidth = 0.75;
constexpr double ambienceVolume = 0.3;
/// Hertz, for a dullness of just over 0 and of 1.
constexpr double brightestCutoff = 12000;
constexpr double dullestCutoff = 450;

constexpr double quickFadeSeconds = 0.01;
constexpr double pauseFadeSeconds = 0.2;
constexpr double ambienceFadeSeconds = 1.2;
constexpr double limiterRecoverySeconds = 0.15;
/// A clip that was cut off in mid-wave would click, so this many frames at each end are faded.
constexpr double edgeFrames = 16;

/// The level between two frames, on a Catmull-Rom curve through the four nearest. The clip's ends are joined.
double levelAt(const Waveform& clip, double position, int channel)
{
    const qint16* samples = clip.samples.data() + channel;
    const qsizetype frames = clip.frames();
    const auto whole = static_cast<qsizetype>(position);
    const bool isNearAnEnd = whole < 1 || whole + 2 >= frames;
    const auto at = [&](qsizetype offset) {
        return samples[(isNearAnEnd ? (whole + offset + frames) % frames : whole + offset) * clip.channels];
    };
    const double before = at(-1);
    const double from = at(0);
    const double to = at(1);
    const double after = at(2);
    const double part = position - static_cast<double>(whole);
    const double bend = 2 * before - 5 * from + 4 * to - after + part * (3 * (from - to) + after - before);
    return (from + part * (to - before + part * bend) / 2) / fullScale;
}

double strideOf(const Waveform& clip)
{
    return static_cast<double>(clip.rate) / Mixer::rate;
}

/// The same power wherever it is panned, and a gain of 1 in the middle.
std::array<double, 2> gainsOf(Placing placing)
{
    const double angle = (1 + placing.pan * stereoWidth) * std::numbers::pi / 4;
    const double gain = placing.volume * std::numbers::sqrt2;
    return {gain * std::sin(std::numbers::pi / 2 - angle), gain * std::sin(angle)};
}

double brightnessOf(Placing placing)
{
    const double cutoff = brightestCutoff * std::pow(dullestCutoff / brightestCutoff, placing.dullness);
    return placing.dullness > 0 ? 1 - std::exp(-2 * std::numbers::pi * cutoff / Mixer::rate) : 1;
}

} // namespace

double Mixer::Fader::next(double seconds)
{
    const double step = 1 / (seconds * rate);
    return now = std::clamp(goal, now - step, now + step);
}

double Mixer::Voice::weight() const
{
    return std::hypot(gains[0], gains[1]) * (1 - position / static_cast<double>(clip->frames()));
}

void Mixer::Voice::addTo(std::span<Levels> sum)
{
    const auto length = static_cast<double>(clip->frames());
    for (Levels& levels : sum) {
        if (position >= length)
            return;
        double level = levelAt(*clip, position, 0);
        if (clip->channels == 2)
            level = (level + levelAt(*clip, position, 1)) / 2;
        level *= std::min({1.0, position / edgeFrames, (length - position) / edgeFrames});
        for (double& memory : filtered)
            level = memory += (level - memory) * brightness;
        level *= fader.next(quickFadeSeconds);
        levels[0] += level * gains[0];
        levels[1] += level * gains[1];
        position += stride;
    }
}

void Mixer::Loop::addTo(std::span<Levels> sum, bool isPaused)
{
    for (Levels& levels : sum) {
        if (fader.isShut())
            return;
        const double gain = fader.next(isPaused ? pauseFadeSeconds : ambienceFadeSeconds) * ambienceVolume;
        levels[0] += levelAt(*clip, position, 0) * gain;
        levels[1] += levelAt(*clip, position, clip->channels - 1) * gain;
        position = std::fmod(position + strideOf(*clip), static_cast<double>(clip->frames()));
    }
}

void Mixer::play(Source clip, Placing placing, Pitch pitch)
{
    if (!clip || clip->frames() == 0)
        return;
    const double whim = pitch == Pitch::Varied ? m_whims.bounded(2 * pitchSpread) - pitchSpread : 0;
    const double stride = strideOf(*clip) * (1 + whim);
    Voice voice{std::move(clip), stride, gainsOf(placing), brightnessOf(placing)};
    if (makeRoomFor(voice))
        m_voices.push_back(std::move(voice));
}

bool Mixer::makeRoomFor(const Voice& voice)
{
    const auto isStaying = [](const Voice& each) { return each.fader.goal > 0; };
    if (std::ranges::count_if(m_voices, isStaying) < mostVoices)
        return true;
    const auto least = std::ranges::min_element(
        m_voices, {}, [&](const Voice& each) { return std::pair(!isStaying(each), each.weight()); });
    if (least->weight() >= voice.weight())
        return false;
    if (least->position == 0)
        m_voices.erase(least);
    else
        least->fader.goal = 0;
    return true;
}

void Mixer::setAmbience(const Source& loop)
{
    m_ambience = loop && loop->frames() > 0 ? loop : nullptr;
    std::erase_if(m_loops, [&](const Loop& each) { return each.clip != m_ambience && each.fader.now == 0; });
    if (m_ambience && std::ranges::find(m_loops, m_ambience, &Loop::clip) == m_loops.end())
        m_loops.push_back({m_ambience});
}

bool Mixer::isSilent() const
{
    const auto isHeard = [this](const Loop& loop) { return loop.fader.now > 0 || isWanted(loop); };
    return m_voices.empty() && std::ranges::none_of(m_loops, isHeard);
}

void Mixer::render(std::span<Frame> frames)
{
    std::vector<Levels> sum(frames.size());
    for (Voice& voice : m_voices)
        voice.addTo(sum);
    std::erase_if(m_voices, [](const Voice& voice) { return voice.isOver(); });
    for (Loop& loop : m_loops) {
        loop.fader.goal = isWanted(loop) ? 1 : 0;
        loop.addTo(sum, m_isPaused);
    }

    std::ranges::transform(sum, frames.begin(), [this](const Levels& levels) {
        const double volume = m_volume.next(quickFadeSeconds);
        const double peak = std::max(std::abs(levels[0]), std::abs(levels[1])) * volume;
        m_limiter += (1 - m_limiter) / (limiterRecoverySeconds * rate);
        if (peak * m_limiter > ceiling)
            m_limiter = ceiling / peak;
        const double gain = volume * m_limiter * fullScale;
        return Frame{static_cast<qint16>(levels[0] * gain), static_cast<qint16>(levels[1] * gain)};
    });
}

} // namespace dm
