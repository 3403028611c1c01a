#include "tools/bake/sounds/Foley.h"
#include "tools/bake/sounds/SoundRecipe.h"

namespace dm::bake {
namespace {

using namespace foley;

// The Sporeling: everything about it is wet.

Wave sporelingStep()
{
    return (squelch(330, 0.32) + bubble(170).delayed(0.28) * 0.7).inRoom(0.2, 0.35);
}

Wave sporelingAlert()
{
    return (rattle(bubble, 190, 9, 0.55) + rattle(bubble, 340, 6, 0.5).delayed(0.1) * 0.6).inRoom(0.25, 0.4);
}

Wave sporelingAttack()
{
    const Wave wheeze = Wave::hiss(0.75, 24).bandPass({420, 1500}, 12).pulsing(13, 0.6).swelling(0.3, 0.06);
    return (wheeze + creak({55, 150}, 480, 0.75) * 0.4 + rattle(bubble, 280, 5, 0.5) * 0.4).inRoom(0.15, 0.3);
}

Wave sporelingHurt()
{
    return wounded(bubble(240) + squelch(480, 0.16) * 0.8);
}

Wave sporelingDeath()
{
    return (thud(140, 0.12) + squelch(420, 0.3) +
            Wave::buzz(0.55, {120, 34}, 0.2).bandPass({700, 240}, 3).swelling(0.05, 0.35).delayed(0.1) * 0.6 +
            whoosh({2600, 900}, 0.7) * 0.35)
        .inRoom(0.2, 0.4);
}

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

} // namespace

std::vector<SoundRecipe> growthSounds()
{
    return {
        {"sporeling-step", 0.26, sporelingStep},
        {"sporeling-alert", 0.68, sporelingAlert},
        {"sporeling-attack", 0.54, sporelingAttack},
        {"sporeling-hurt", 0.5, sporelingHurt},
        {"sporeling-death", 0.6, sporelingDeath},
        {"ooze-step", 0.28, oozeStep},
        {"ooze-alert", 0.57, oozeAlert},
        {"ooze-attack", 0.77, oozeAttack},
        {"ooze-hurt", 0.38, oozeHurt},
        {"ooze-death", 0.55, oozeDeath},
        {"vine-step", 0.23, vineStep},
        {"vine-alert", 0.66, vineAlert},
        {"vine-attack", 0.72, vineAttack},
        {"vine-hurt", 0.49, vineHurt},
        {"vine-death", 0.54, vineDeath},
    };
}

} // namespace dm::bake
