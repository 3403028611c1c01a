#include "tools/bake/sounds/Foley.h"

#include "tools/bake/maths/Noise.h"

namespace dm::bake::foley {
namespace {

int seedOf(double pitch)
{
    return static_cast<int>(pitch);
}

/// Higher overtones are fainter and die sooner.
Wave overtones(double pitch, double seconds, std::initializer_list<double> ratios)
{
    Wave wave;
    for (const double ratio : ratios) {
        if (pitch * ratio < Wave::rate * 0.45)
            wave += Wave::tone(seconds / std::sqrt(ratio), {pitch * ratio}).struck() * (0.45 / std::sqrt(ratio));
    }
    return wave;
}

} // namespace

Wave thud(double pitch, double seconds)
{
    return Wave::tone(seconds, {pitch * 1.4, pitch * 0.6}).struck() * 0.6 +
           Wave::hiss(seconds * 0.7, seedOf(pitch)).lowPass({pitch * 9, pitch * 2}).struck() * 0.7;
}

Wave knock(double pitch)
{
    const Wave noise = Wave::hiss(0.045, seedOf(pitch));
    return noise.bandPass({pitch}, 7).struck() * 0.8 + noise.bandPass({pitch * 2.3}, 4).struck() * 0.4;
}

Wave clang(double pitch, double seconds)
{
    return overtones(pitch, seconds, {1, 1.47, 2.09, 2.56, 3.39, 4.23}) * 0.7;
}

Wave bell(double pitch, double seconds)
{
    return overtones(pitch, seconds, {1, 1.003, 2, 2.76, 5.4}) * 0.7;
}

Wave scuff(double pitch, double seconds)
{
    const Wave grit = Wave::hiss(seconds, seedOf(pitch)).bandPass({pitch, pitch * 0.7}, 1.2);
    return grit.rough(170, 0.85, seedOf(pitch)).swelling(seconds * 0.25, seconds * 0.7);
}

Wave footstep(double pitch)
{
    return thud(pitch, 0.09) + knock(pitch * 5) * 0.35 + scuff(pitch * 16, 0.11).delayed(0.03) * 0.3;
}

Wave grind(double pitch, double seconds)
{
    const Wave noise = Wave::hiss(seconds, seedOf(pitch));
    return noise.lowPass({pitch}).rough(14, 0.5, 1) + noise.bandPass({pitch * 3}, 3).rough(45, 0.9, 2) * 0.5 +
           noise.bandPass({pitch * 9}, 1.5).rough(90, 1, 3) * 0.15;
}

Wave whoosh(Glide pitch, double seconds)
{
    return Wave::hiss(seconds, seedOf(pitch.from)).bandPass(pitch, 3).swelling(seconds * 0.4, seconds * 0.6);
}

Wave rattle(const std::function<Wave(double)>& noise, double pitch, int count, double seconds)
{
    Wave wave;
    const int seed = seedOf(pitch);
    for (int index = 0; index < count; ++index) {
        const Wave one = noise(pitch * (1 + 0.15 * jitter(index, seed, 1))) * (0.5 + 0.5 * chance(index, seed, 2));
        wave += one.delayed((index + 0.4 * chance(index, seed)) * seconds / count);
    }
    return wave;
}

} // namespace dm::bake::foley
