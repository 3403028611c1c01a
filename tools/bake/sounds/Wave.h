#pragma once

#include <functional>
#include <vector>

namespace dm::bake {

/// A pitch in hertz that glides evenly, by ear, from a sound's start to its end.
struct Glide {
    double from = 440;
    double to = from;
    double arch = 0; ///< The part by which it is higher in the middle, as a cry is.

    double at(double progress) const;
};

/// One channel of sound. Times are in seconds. Sources and filters give a peak of 1, so that a recipe's gains are
/// the balance of its parts.
class Wave {
public:
    static constexpr int rate = 22050;

    Wave() = default;
    static Wave tone(double seconds, Glide pitch);
    /// Every harmonic, as a throat or a reed gives them. Its pitch strays at random by the part `waver`.
    static Wave buzz(double seconds, Glide pitch, double waver = 0);
    /// White noise, the same for the same seed.
    static Wave hiss(double seconds, int seed);

    const std::vector<double>& samples() const { return m_samples; }

    Wave lowPass(Glide cutoff) const;
    /// Sharpness 1 is a wide band; at 20, noise whistles.
    Wave bandPass(Glide centre, double sharpness) const;
    /// Overdriven: 1 warms it, and 10 tears it.
    Wave driven(double gain) const;

    /// Struck: loud at once, and dying away to nothing by its end.
    Wave struck() const;
    Wave swelling(double rise, double fall) const;
    /// Its loudness wanders at random, that many times a second. A depth of 1 reaches silence.
    Wave rough(double perSecond, double depth, int seed) const;
    /// Likewise, but evenly.
    Wave pulsing(double perSecond, double depth) const;

    Wave reversed() const;
    Wave delayed(double seconds) const;
    /// With the echoes of a stone room, which die away in `seconds`.
    Wave inRoom(double wetness, double seconds = 0.7) const;
    /// With no offset, this peak, no silent tail, and both ends at zero.
    Wave mastered(double peak) const;
    /// Wound round a loop of that length, so that what runs past its end is heard over its start.
    Wave looped(double seconds, double peak) const;

    Wave operator*(double gain) const;
    Wave operator+(const Wave& other) const;
    Wave& operator+=(const Wave& other);

private:
    enum class Band : unsigned char { Low, Middle };

    double length() const { return static_cast<double>(m_samples.size()) / rate; }
    double loudest() const;
    Wave normalised() const;
    Wave filtered(Band band, Glide pitch, double sharpness) const;
    Wave shaped(const std::function<double(double seconds)>& gainAt) const;

    std::vector<double> m_samples;
};

} // namespace dm::bake
