#include "tools/bake/sounds/ClockFoley.h"

#include "tools/bake/sounds/Foley.h"

#include <array>

namespace dm::bake::foley {
namespace {

struct Partial {
    double ratio = 1;
    double gain = 1;
    double life = 1; ///< As a part of the whole sound's length.
};

constexpr std::array<Partial, 12> bellPartials{{{0.5, 0.5, 1},
                                                {1, 0.6, 0.85},
                                                {1.19, 0.75, 0.8},
                                                {1.5, 0.25, 0.5},
                                                {2, 1, 0.75},
                                                {2.51, 0.3, 0.35},
                                                {2.67, 0.3, 0.3},
                                                {3.01, 0.65, 0.45},
                                                {4.16, 0.5, 0.3},
                                                {5.43, 0.35, 0.2},
                                                {6.8, 0.25, 0.14},
                                                {8.2, 0.2, 0.1}}};

} // namespace

Wave tick(double pitch)
{
    return Wave::hiss(0.01, static_cast<int>(pitch)).bandPass({pitch * 1.5}, 2).struck() * 0.6 +
           clang(pitch, 0.04) * 0.7;
}

Wave ratchet(Glide teeth, double pitch, double seconds)
{
    const Wave tooth = tick(pitch);
    Wave wave;
    double start = 0;
    while (start < seconds) {
        wave += tooth.delayed(start);
        start += 1 / teeth.at(start / seconds);
    }
    return wave;
}

Wave steam(double pitch, double seconds)
{
    return Wave::hiss(seconds, static_cast<int>(pitch))
        .bandPass({pitch, pitch * 0.7}, 1.6)
        .swelling(0.02, seconds * 0.85);
}

Wave musicBox(std::initializer_list<double> pitches, double gap, double ringSeconds)
{
    Wave wave;
    double start = 0;
    for (const double pitch : pitches) {
        const Wave tine = Wave::tone(ringSeconds, {pitch}).struck() * 0.7 +
                          Wave::tone(ringSeconds / 2, {pitch * 2}).struck() * 0.15 +
                          Wave::tone(ringSeconds / 5, {pitch * 4.1}).struck() * 0.25;
        wave += tine.delayed(start);
        start += gap;
    }
    return wave;
}

Wave towerBell(double pitch, double seconds)
{
    Wave wave = knock(pitch * 6) * 0.25;
    for (const Partial& partial : bellPartials) {
        // No bell is quite round, so each partial has a twin against which it beats.
        const double own = pitch * partial.ratio;
        const double life = seconds * partial.life;
        const Wave twins = Wave::tone(life, {own}) + Wave::tone(life, {own + 0.9 + partial.ratio * 0.6}) * 0.4;
        wave += twins.struck() * (partial.gain * 0.22);
    }
    return wave;
}

} // namespace dm::bake::foley
