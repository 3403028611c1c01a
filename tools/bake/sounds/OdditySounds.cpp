#include "tools/bake/sounds/Foley.h"
#include "tools/bake/sounds/SoundRecipe.h"

namespace dm::bake {
namespace {

using namespace foley;

// The Cellar Ooze: slow, deep gulps under the fizz of acid.

Wave gulp(Glide pitch, double seconds)
{
    const Wave neck = Wave::buzz(seconds, pitch, 0.02).bandPass({pitch.from * 2, pitch.to * 4, pitch.arch}, 6);
    return (neck + Wave::tone(seconds, pitch) * 0.4).swelling(seconds * 0.2, seconds * 0.3) * 0.75;
}

Wave fizz(double seconds)
{
    return Wave::hiss(seconds, 32).bandPass({6500}, 3).rough(260, 1, 5).swelling(seconds * 0.3, seconds * 0.6);
}

Wave oozeStep()
{
    const Wave slither = Wave::hiss(0.6, 33).bandPass({180, 260, 1.4}, 7).rough(30, 0.7, 6).swelling(0.25, 0.25);
    return (slither * 0.8 + gulp({62, 130}, 0.2).delayed(0.48) + fizz(0.8) * 0.15).inRoom(0.2, 0.35);
}

Wave oozeAlert()
{
    return (gulp({55, 115}, 0.24) + gulp({64, 140}, 0.22).delayed(0.28) + gulp({74, 190}, 0.3).delayed(0.54) +
            fizz(1) * 0.22)
        .inRoom(0.25, 0.45);
}

Wave oozeAttack()
{
    return (gulp({48, 200}, 0.8).pulsing(9, 0.75) + fizz(0.8).reversed() * 0.45 + squelch(260, 0.2).delayed(0.68) * 0.5)
        .inRoom(0.15, 0.3);
}

Wave oozeHurt()
{
    return wounded(gulp({170, 60}, 0.28).pulsing(16, 0.7) + fizz(0.3) * 0.25);
}

Wave oozeDeath()
{
    return (squelch(210, 0.35) + gulp({190, 75}, 0.3).delayed(0.05) + gulp({130, 55}, 0.32).delayed(0.38) * 0.8 +
            gulp({90, 38}, 0.45).delayed(0.74) * 0.6 + fizz(1.4) * 0.35)
        .inRoom(0.2, 0.45);
}

// The Snapvine: leaves, whipping stems and a wooden jaw.

Wave leaves(double seconds)
{
    const auto leaf = [](double pitch) { return scuff(pitch, 0.07); };
    return rattle(leaf, 3900.0, static_cast<int>(seconds * 34), seconds).swelling(seconds * 0.2, seconds * 0.5);
}

Wave snap(double pitch)
{
    return Wave::tone(0.06, {pitch * 1.3, pitch * 0.8}).struck() * 0.7 + knock(pitch * 3) * 0.6;
}

Wave lash(double pitch)
{
    return Wave::hiss(0.13, static_cast<int>(pitch)).bandPass({pitch, pitch * 5}, 9).swelling(0.1, 0.015);
}

Wave vineStep()
{
    return (leaves(0.36) + creak({90, 140}, 880, 0.2).delayed(0.08) * 0.35).inRoom(0.15, 0.3);
}

Wave vineAlert()
{
    return (leaves(0.7).pulsing(11, 0.7) * 0.7 + creak({70, 210}, 880, 0.36) * 0.5 + snap(520).delayed(0.4) +
            snap(470).delayed(0.54) + snap(560).delayed(0.68))
        .inRoom(0.25, 0.4);
}

Wave vineAttack()
{
    return (leaves(0.35) * 0.5 + lash(520) * 0.8 + creak({110, 330}, 950, 0.32) * 0.5 + lash(720).delayed(0.29) +
            snap(540).delayed(0.42))
        .inRoom(0.15, 0.3);
}

Wave vineHurt()
{
    return wounded(snap(720) + creak({300, 150}, 950, 0.15) * 0.5 + leaves(0.24) * 0.6);
}

Wave vineDeath()
{
    const Wave tearing = crackle(1400, 0.4) * 0.7 + creak({260, 40}, 800, 0.7) * 0.5;
    return (snap(640) + tearing + leaves(0.75).delayed(0.4) * 0.7 + snap(280).delayed(0.8))
        .driven(1.5)
        .inRoom(0.2, 0.45);
}

// The Gazer: a warbling tone, and the buzz of a spark.

/// Two tones a little apart, which beat.
Wave warble(Glide pitch, double beats, double seconds)
{
    Wave wave;
    for (const double ratio : {1.0, 2.0, 3.0}) {
        const Glide lower{pitch.from * ratio, pitch.to * ratio, pitch.arch};
        const Glide upper{lower.from + beats, lower.to + beats, pitch.arch};
        wave += (Wave::tone(seconds, lower) + Wave::tone(seconds, upper)) * (0.35 / ratio);
    }
    return wave;
}

Wave spark(Glide pitch, double seconds)
{
    return Wave::buzz(seconds, pitch).bandPass({3200}, 1).driven(3).rough(55, 0.9, 7);
}

Wave zap(double pitch)
{
    return Wave::buzz(0.12, {pitch, pitch / 9}).struck();
}

Wave gazerStep()
{
    return (warble({230, 230, 0.18}, 14, 0.5) + spark({100}, 0.5) * 0.12).swelling(0.18, 0.28).inRoom(0.25, 0.35);
}

Wave gazerAlert()
{
    const Wave opening = warble({260, 1250}, 18, 0.2).swelling(0.04, 0.03);
    const Wave stare = (warble({1250}, 18, 0.5) + spark({100}, 0.5) * 0.35).swelling(0.02, 0.35);
    return (opening + stare.delayed(0.18)).inRoom(0.3, 0.5);
}

Wave gazerAttack()
{
    return (warble({190, 2100}, 20, 1.2).swelling(0.12, 0.04) * 0.7 + spark({60, 190}, 1.2).swelling(1, 0.04) * 0.7)
        .inRoom(0.15, 0.3);
}

Wave gazerHurt()
{
    return wounded(zap(2800) + (warble({900, 600}, 30, 0.2) * 0.5 + spark({120}, 0.2) * 0.4).swelling(0.02, 0.1));
}

Wave gazerDeath()
{
    const Wave sinking = warble({1700, 90}, 16, 0.95) * 0.7 + spark({170, 35}, 0.95) * 0.5;
    return (rattle(zap, 3000, 3, 0.4) * 0.8 + sinking.swelling(0.02, 0.4) +
            (thud(150, 0.12) + squelch(620, 0.15) * 0.5).delayed(0.88))
        .inRoom(0.25, 0.45);
}

} // namespace

std::vector<SoundRecipe> odditySounds()
{
    return {
        {"ooze-step", 0.28, oozeStep},       {"ooze-alert", 0.57, oozeAlert},   {"ooze-attack", 0.77, oozeAttack},
        {"ooze-hurt", 0.38, oozeHurt},       {"ooze-death", 0.55, oozeDeath},   {"vine-step", 0.23, vineStep},
        {"vine-alert", 0.66, vineAlert},     {"vine-attack", 0.72, vineAttack}, {"vine-hurt", 0.49, vineHurt},
        {"vine-death", 0.54, vineDeath},     {"gazer-step", 0.16, gazerStep},   {"gazer-alert", 0.39, gazerAlert},
        {"gazer-attack", 0.49, gazerAttack}, {"gazer-hurt", 0.29, gazerHurt},   {"gazer-death", 0.45, gazerDeath},
    };
}

} // namespace dm::bake
