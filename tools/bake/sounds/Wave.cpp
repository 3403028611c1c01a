#include "tools/bake/sounds/Wave.h"

#include "tools/bake/maths/Noise.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace dm::bake {
namespace {

constexpr double halfTurn = std::numbers::pi;

size_t samplesIn(double seconds)
{
    return static_cast<size_t>(std::lround(seconds * Wave::rate));
}

/// From 0 to 1 with no corner at either end, since a corner is heard as a click.
double eased(double progress)
{
    return (1 - std::cos(halfTurn * std::clamp(progress, 0.0, 1.0))) / 2;
}

/// From 0 to 1, with a new goal for each whole beat.
double wandering(double beats, int seed)
{
    const int beat = stripe(beats, 1);
    return std::lerp(chance(beat, seed), chance(beat + 1, seed), eased(beats - beat));
}

/// Echoes at one spacing, each fainter and duller than the last.
void addEchoes(std::vector<double>& room, const std::vector<double>& dry, size_t spacing, double seconds)
{
    const double feedback = std::pow(0.001, static_cast<double>(spacing) / Wave::rate / seconds);
    std::vector<double> line(spacing);
    double dulled = 0;
    for (size_t index = 0; index < room.size(); ++index) {
        double& slot = line[index % spacing];
        dulled += (slot - dulled) * 0.6;
        room[index] += dulled;
        slot = (index < dry.size() ? dry[index] : 0) + dulled * feedback;
    }
}

/// An all-pass filter, which smears echoes without colouring them.
void diffuse(std::vector<double>& room, size_t spacing)
{
    constexpr double gain = 0.6;
    std::vector<double> line(spacing);
    for (size_t index = 0; index < room.size(); ++index) {
        double& slot = line[index % spacing];
        const double entering = room[index] + slot * gain;
        room[index] = slot - entering * gain;
        slot = entering;
    }
}

} // namespace

double Glide::at(double progress) const
{
    return from * std::pow(to / from, progress) * (1 + arch * std::sin(halfTurn * progress));
}

Wave Wave::tone(double seconds, Glide pitch)
{
    Wave wave;
    double phase = 0;
    while (wave.length() < seconds) {
        wave.m_samples.push_back(std::sin(phase));
        phase += 2 * halfTurn * pitch.at(wave.length() / seconds) / rate;
    }
    return wave;
}

Wave Wave::buzz(double seconds, Glide pitch, double waver)
{
    constexpr double highest = rate * 0.45;
    Wave wave;
    double phase = 0;
    while (wave.length() < seconds) {
        const double stray = 2 * wandering(wave.length() * 45, static_cast<int>(pitch.from)) - 1;
        const double now = pitch.at(wave.length() / seconds) * (1 + waver * stray);
        double sample = 0;
        for (int harmonic = 1; harmonic * now < highest; ++harmonic)
            sample += std::sin(harmonic * phase) / harmonic * (1 - harmonic * now / highest);
        wave.m_samples.push_back(sample);
        phase += 2 * halfTurn * now / rate;
    }
    return wave.normalised();
}

Wave Wave::hiss(double seconds, int seed)
{
    Wave wave;
    for (int index = 0; wave.length() < seconds; ++index)
        wave.m_samples.push_back(jitter(index, seed));
    return wave;
}

Wave Wave::lowPass(Glide cutoff) const
{
    return filtered(Band::Low, cutoff, 0.7);
}

Wave Wave::bandPass(Glide centre, double sharpness) const
{
    return filtered(Band::Middle, centre, sharpness);
}

Wave Wave::driven(double gain) const
{
    Wave wave = normalised();
    for (double& sample : wave.m_samples)
        sample = std::tanh(sample * gain);
    return wave.normalised();
}

Wave Wave::struck() const
{
    const Wave dying = shaped([this](double seconds) { return std::exp(-5 * seconds / length()); });
    return dying.swelling(0.001, length() / 4).normalised();
}

Wave Wave::swelling(double rise, double fall) const
{
    return shaped([&](double seconds) { return eased(seconds / rise) * eased((length() - seconds) / fall); });
}

Wave Wave::rough(double perSecond, double depth, int seed) const
{
    return shaped([&](double seconds) { return 1 - depth * wandering(seconds * perSecond, seed); });
}

Wave Wave::pulsing(double perSecond, double depth) const
{
    return shaped([&](double seconds) { return 1 - depth * (1 + std::cos(2 * halfTurn * seconds * perSecond)) / 2; });
}

Wave Wave::reversed() const
{
    Wave wave = *this;
    std::ranges::reverse(wave.m_samples);
    return wave;
}

Wave Wave::delayed(double seconds) const
{
    Wave wave = *this;
    wave.m_samples.insert(wave.m_samples.begin(), samplesIn(seconds), 0);
    return wave;
}

Wave Wave::inRoom(double wetness, double seconds) const
{
    Wave room;
    room.m_samples.resize(m_samples.size() + samplesIn(seconds));
    for (const size_t spacing : {557U, 641U, 743U, 859U, 977U, 1093U})
        addEchoes(room.m_samples, m_samples, spacing, seconds);
    for (const size_t spacing : {223U, 113U, 37U})
        diffuse(room.m_samples, spacing);
    return normalised() + room.normalised() * wetness;
}

Wave Wave::mastered(double peak) const
{
    constexpr double silence = 0.004;
    Wave wave = *this;
    double offset = 0;
    for (double& sample : wave.m_samples) {
        offset += (sample - offset) * 0.006;
        sample -= offset;
    }
    wave = wave.normalised();
    while (!wave.m_samples.empty() && std::abs(wave.m_samples.back()) < silence)
        wave.m_samples.pop_back();
    return wave.swelling(0.001, 0.04).normalised() * peak;
}

Wave Wave::looped(double seconds, double peak) const
{
    const Wave clean = mastered(1);
    Wave loop;
    loop.m_samples.resize(samplesIn(seconds));
    for (size_t index = 0; index < clean.m_samples.size(); ++index)
        loop.m_samples[index % loop.m_samples.size()] += clean.m_samples[index];
    return loop.normalised() * peak;
}

Wave Wave::operator*(double gain) const
{
    return shaped([gain](double /*seconds*/) { return gain; });
}

Wave Wave::operator+(const Wave& other) const
{
    Wave sum = *this;
    return sum += other;
}

Wave& Wave::operator+=(const Wave& other)
{
    m_samples.resize(std::max(m_samples.size(), other.m_samples.size()));
    for (size_t index = 0; index < other.m_samples.size(); ++index)
        m_samples[index] += other.m_samples[index];
    return *this;
}

double Wave::loudest() const
{
    double peak = 0;
    for (const double sample : m_samples)
        peak = std::max(peak, std::abs(sample));
    return peak;
}

Wave Wave::normalised() const
{
    const double peak = loudest();
    return peak > 0 ? *this * (1 / peak) : *this;
}

/// A state-variable filter, which stays stable while its pitch moves.
Wave Wave::filtered(Band band, Glide pitch, double sharpness) const
{
    Wave wave;
    double bandMemory = 0;
    double lowMemory = 0;
    for (const double sample : m_samples) {
        const double gain = std::tan(halfTurn * pitch.at(wave.length() / length()) / rate);
        const double middle = (bandMemory + gain * (sample - lowMemory)) / (1 + gain * (gain + 1 / sharpness));
        const double low = lowMemory + gain * middle;
        bandMemory = 2 * middle - bandMemory;
        lowMemory = 2 * low - lowMemory;
        wave.m_samples.push_back(band == Band::Low ? low : middle);
    }
    return wave.normalised();
}

Wave Wave::shaped(const std::function<double(double)>& gainAt) const
{
    Wave wave;
    for (const double sample : m_samples)
        wave.m_samples.push_back(sample * gainAt(wave.length()));
    return wave;
}

} // namespace dm::bake
