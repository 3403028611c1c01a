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

/// A source as it leaves a mouth that moves from one vowel to another.
Wave mouthed(const Wave& source, Vowel from, Vowel to)
{
    return source.bandPass({from.low, to.low}, 5) * 0.7 + source.bandPass({from.high, to.high}, 8) * 0.45 +
           source.bandPass({from.high + from.low * 1.8, to.high + to.low * 1.8}, 9) * 0.18;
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

Wave bubble(double pitch)
{
    return Wave::tone(0.07, {pitch, pitch * 2.1}).struck();
}

Wave squelch(double pitch, double seconds)
{
    const Wave slop = Wave::hiss(seconds, seedOf(pitch)).bandPass({pitch * 2, pitch * 0.7, 0.6}, 6);
    return slop.rough(75, 1, seedOf(pitch)).swelling(0.01, seconds * 0.7) +
           rattle(bubble, pitch, 3, seconds * 0.7) * 0.3;
}

Wave crackle(double pitch, double seconds)
{
    const auto tick = [](double each) { return Wave::hiss(0.008, seedOf(each)).bandPass({each}, 1.2).struck(); };
    return rattle(tick, pitch, static_cast<int>(seconds * 23) + 1, seconds) +
           rattle(tick, pitch * 0.6, static_cast<int>(seconds * 14) + 1, seconds * 0.9) * 0.7;
}

Wave creak(Glide slips, double pitch, double seconds)
{
    const Wave strain = Wave::buzz(seconds, slips, 0.15);
    return (strain.bandPass({pitch, pitch * 1.2}, 14) + strain.bandPass({pitch * 2.4}, 12) * 0.6)
        .swelling(seconds * 0.3, seconds * 0.2);
}

Wave pluck(double pitch, double seconds)
{
    return Wave::buzz(seconds, {pitch}).lowPass({pitch * 12, pitch * 1.5}).struck();
}

Wave chord(std::initializer_list<double> pitches, double seconds)
{
    Wave wave;
    for (const double pitch : pitches)
        wave += Wave::buzz(seconds, {pitch}, 0.003) + Wave::buzz(seconds, {pitch * 1.006}, 0.003) * 0.6;
    return wave.lowPass({1300}).swelling(seconds * 0.35, seconds * 0.6);
}

Wave cry(Glide pitch, Vowel from, Vowel to, double seconds, double rasp)
{
    const int seed = seedOf(pitch.from);
    const Wave cords = Wave::buzz(seconds, pitch, 0.012 + rasp * 0.07).rough(pitch.from / 2, rasp * 0.85, seed);
    const Wave throat = cords + Wave::hiss(seconds, seed) * (0.04 + rasp * 0.3);
    return (mouthed(throat, from, to) + cords.lowPass({from.low}) * 0.25)
        .driven(1 + rasp * 1.5)
        .swelling(seconds * 0.1, seconds * 0.55);
}

Wave breath(Vowel from, Vowel to, double seconds)
{
    return mouthed(Wave::hiss(seconds, seedOf(from.low)), from, to).swelling(seconds * 0.25, seconds * 0.7);
}

Wave wounded(const Wave& noise)
{
    return noise.delayed(0.12).inRoom(0.2, 0.3);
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

Wave jangle(double pitch, int count, double seconds, double ringSeconds)
{
    return rattle([ringSeconds](double each) { return clang(each, ringSeconds); }, pitch, count, seconds);
}

} // namespace dm::bake::foley
