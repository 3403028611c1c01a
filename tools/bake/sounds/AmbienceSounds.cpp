#include "tools/bake/sounds/ClockFoley.h"
#include "tools/bake/sounds/Foley.h"
#include "tools/bake/sounds/SoundRecipe.h"

namespace dm::bake {
namespace {

using namespace foley;

constexpr double keepSeconds = 12;
constexpr double cavernSeconds = 9;
constexpr double cryptSeconds = 8;
constexpr int clockworkSeconds = 8;
/// For this long the end of a steady sound fades out over its own start.
constexpr double overlap = 1;

/// The hush of a large place.
Wave air(double pitch, double loopSeconds)
{
    const Wave noise = Wave::hiss(loopSeconds + overlap, static_cast<int>(pitch));
    // Noises add by power, not by height, so their fades have to be shorter than the overlap to keep it level.
    return (noise.lowPass({pitch}) + noise.bandPass({pitch * 5}, 0.6) * 0.12).swelling(overlap * 0.8, overlap * 0.8);
}

Wave gust(Glide pitch, double seconds)
{
    const Wave noise = Wave::hiss(seconds, static_cast<int>(pitch.from));
    return (noise.bandPass(pitch, 12) + noise.bandPass({pitch.from * 2.3, pitch.to * 2.3, pitch.arch}, 7) * 0.3)
        .swelling(seconds / 2, seconds / 2);
}

Wave keepAmbience()
{
    return (air(170, keepSeconds) + gust({260, 330, 0.3}, 6).delayed(0.5) * 0.5 +
            gust({410, 300, 0.15}, 5).delayed(5) * 0.35 + gust({220, 280, 0.2}, 6).delayed(8.5) * 0.5)
        .inRoom(0.5, 1.5);
}

Wave cavernAmbience()
{
    const Wave stream = rattle(bubble, 1500, 130, cavernSeconds) + rattle(bubble, 820, 83, cavernSeconds);
    const Wave drops =
        rattle(bubble, 1100, 4, cavernSeconds).delayed(0.7) + rattle(bubble, 640, 3, cavernSeconds).delayed(1.9);
    return air(120, cavernSeconds) * 0.6 + (stream * 0.16 + drops).inRoom(0.9, 1.8) * 0.35;
}

Wave cryptAmbience()
{
    Wave wave = air(110, cryptSeconds) * 0.6;
    // Each has a whole number of cycles in the loop, so that its two ends meet in step.
    for (const double pitch : {73.5, 73.75, 110.0, 155.5, 155.875})
        wave += Wave::tone(cryptSeconds + overlap, {pitch}).swelling(overlap, overlap) * 0.14;
    return wave + (breath(oo, ah, 3).delayed(1) + breath(uh, oo, 3.5).delayed(5)).inRoom(0.9, 1.8) * 0.16;
}

Wave clockworkAmbience()
{
    Wave works = steam(2600, 1.3).delayed(2.3) * 0.2 + creak({24, 38}, 310, 1.6).delayed(5.1) * 0.25 +
                 ratchet({14, 9}, 1250, 0.7).delayed(6.2) * 0.2;
    for (int second = 0; second < clockworkSeconds; ++second) {
        const double pitch = second % 2 == 0 ? 620 : 470;
        works += (tick(pitch) + knock(pitch / 2) * 0.6).delayed(second + 0.125);
        for (const double part : {0.375, 0.625, 0.875})
            works += tick(1900 + 40 * second).delayed(second + part) * 0.16;
    }
    // Each has a whole number of cycles and of pulses in the loop.
    Wave wheels;
    for (const double pitch : {49.0, 98.0, 147.25, 196.5})
        wheels += Wave::tone(clockworkSeconds + overlap, {pitch}).pulsing(2, 0.5).swelling(overlap, overlap) * 0.07;
    return air(140, clockworkSeconds).pulsing(0.5, 0.3) * 0.5 + wheels + works.inRoom(0.5, 1.2) * 0.7;
}

} // namespace

std::vector<SoundRecipe> ambienceSounds()
{
    return {
        {"keep-ambience", 0.13, keepAmbience, keepSeconds},
        {"cavern-ambience", 0.11, cavernAmbience, cavernSeconds},
        {"crypt-ambience", 0.13, cryptAmbience, cryptSeconds},
        {"clockwork-ambience", 0.2, clockworkAmbience, clockworkSeconds},
    };
}

} // namespace dm::bake
