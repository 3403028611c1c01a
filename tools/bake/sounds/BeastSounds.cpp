#include "tools/bake/sounds/Foley.h"
#include "tools/bake/sounds/SoundRecipe.h"

namespace dm::bake {
namespace {

using namespace foley;

// The Gnawer: claws and squeaks.

Wave squeak(double pitch)
{
    return Wave::buzz(0.09, {pitch, pitch * 1.1, 0.25}, 0.02).swelling(0.015, 0.04);
}

Wave gnawerStep()
{
    return (rattle(knock, 3100, 6, 0.2) + scuff(2400, 0.2) * 0.25).inRoom(0.15, 0.25);
}

Wave gnawerAlert()
{
    return rattle(squeak, 2100, 3, 0.36).inRoom(0.25, 0.35);
}

Wave gnawerAttack()
{
    return (cry({1250, 2050}, eh.sized(0.4), ee.sized(0.55), 0.22, 0.6) + scuff(4800, 0.16) * 0.4).inRoom(0.15, 0.3);
}

Wave gnawerHurt()
{
    return wounded(squeak(2600));
}

Wave gnawerDeath()
{
    return (cry({2300, 950, 0.25}, eh.sized(0.35), eh.sized(0.5), 0.4, 0.3).pulsing(24, 0.6) +
            thud(190, 0.09).delayed(0.36) * 0.7)
        .inRoom(0.2, 0.35);
}

// The Gloom Bat: leather wings, and chirps at the top of hearing.

Wave flap(double pitch)
{
    return Wave::hiss(0.09, static_cast<int>(pitch)).lowPass({pitch * 2, pitch * 0.5}).swelling(0.03, 0.06);
}

Wave batStep()
{
    return (flap(620) + flap(540).delayed(0.13) * 0.9 + flap(660).delayed(0.26) * 0.7).inRoom(0.15, 0.25);
}

Wave batAlert()
{
    Wave wave;
    for (const double start : {0.0, 0.13, 0.23, 0.31, 0.37, 0.41, 0.44})
        wave += Wave::tone(0.035, {7200, 3600}).struck().delayed(start);
    return wave.inRoom(0.35, 0.4);
}

Wave batAttack()
{
    return (Wave::buzz(0.27, {4700, 3000}, 0.06).pulsing(70, 0.9).swelling(0.03, 0.1) * 0.7 + rattle(flap, 800, 3, 0.2))
        .inRoom(0.2, 0.3);
}

Wave batHurt()
{
    return wounded(Wave::buzz(0.11, {5200, 3900}, 0.05).pulsing(55, 0.9).swelling(0.01, 0.06));
}

Wave batDeath()
{
    return (Wave::buzz(0.35, {5000, 2300}, 0.05).pulsing(38, 0.9).swelling(0.01, 0.3) * 0.7 +
            rattle(flap, 520, 4, 0.35) * 0.7 + thud(220, 0.07).delayed(0.45))
        .inRoom(0.2, 0.35);
}

// The Cave Spider: many hard legs, and a hiss.

Wave leg(double pitch)
{
    return Wave::hiss(0.014, static_cast<int>(pitch)).bandPass({pitch}, 4).struck();
}

Wave spiderStep()
{
    return (rattle(leg, 1900, 4, 0.15) + rattle(leg, 1500, 4, 0.15).delayed(0.2)).inRoom(0.2, 0.3);
}

Wave spiderAlert()
{
    return (creak({24, 46, 0.3}, 2300, 0.55) + scuff(6000, 0.5) * 0.2).inRoom(0.25, 0.4);
}

Wave spiderAttack()
{
    return (Wave::hiss(0.36, 23).bandPass({3400, 6400}, 2.5).pulsing(42, 0.5).swelling(0.15, 0.04) +
            rattle(leg, 2500, 2, 0.1).delayed(0.34))
        .inRoom(0.15, 0.3);
}

Wave spiderHurt()
{
    return wounded(creak({75, 50}, 2700, 0.16) + crackle(1900, 0.07) * 0.7);
}

Wave spiderDeath()
{
    return (crackle(1700, 0.12) + squelch(750, 0.25) * 0.8 + creak({55, 11}, 2100, 0.6).swelling(0.01, 0.4) * 0.7)
        .inRoom(0.2, 0.4);
}

// The Rock Beetle: stone on stone, a hollow rasp, and the drone of wings that cannot lift it.

Wave boulder(double pitch)
{
    return knock(pitch) * 0.7 + Wave::tone(0.07, {pitch * 0.5}).struck() * 0.5;
}

Wave rasp(Glide ridges, double seconds)
{
    return creak(ridges, 560, seconds).driven(2.5);
}

Wave wings(Glide pitch, double seconds)
{
    const Glide other{pitch.from * 1.04, pitch.to * 1.04, pitch.arch};
    return (Wave::buzz(seconds, pitch, 0.01) + Wave::buzz(seconds, other, 0.01) * 0.6).bandPass({420}, 0.8);
}

Wave beetleStep()
{
    return (rattle(boulder, 400, 3, 0.42) + grind(210, 0.55).swelling(0.1, 0.25) * 0.4).inRoom(0.2, 0.4);
}

Wave beetleAlert()
{
    const Wave stroke = rasp({42, 64}, 0.17);
    return (stroke + stroke.delayed(0.23) + rasp({42, 72}, 0.34).delayed(0.46)).inRoom(0.25, 0.45);
}

Wave beetleAttack()
{
    return (wings({70, 135}, 0.8).swelling(0.3, 0.06) + boulder(460) * 0.9 + boulder(520).delayed(0.11) * 0.9 +
            grind(260, 0.5).swelling(0.3, 0.1).delayed(0.3) * 0.3)
        .driven(1.6)
        .inRoom(0.2, 0.35);
}

Wave beetleHurt()
{
    return wounded(boulder(640) + rasp({80, 50}, 0.19).delayed(0.03) * 0.7);
}

Wave beetleDeath()
{
    const Wave shell = crackle(1100, 0.15) + boulder(560) * 0.8;
    const Wave heap = thud(72, 0.3) + rattle(boulder, 480, 7, 0.45) * 0.6;
    return (shell + wings({125, 42}, 0.75).pulsing(9, 0.85).swelling(0.03, 0.4) * 0.7 + heap.delayed(0.65))
        .driven(2)
        .inRoom(0.25, 0.5);
}

} // namespace

std::vector<SoundRecipe> beastSounds()
{
    return {
        {"gnawer-step", 0.26, gnawerStep},     {"gnawer-alert", 0.2, gnawerAlert},
        {"gnawer-attack", 0.34, gnawerAttack}, {"gnawer-hurt", 0.19, gnawerHurt},
        {"gnawer-death", 0.32, gnawerDeath},   {"bat-step", 0.3, batStep},
        {"bat-alert", 0.34, batAlert},         {"bat-attack", 0.48, batAttack},
        {"bat-hurt", 0.25, batHurt},           {"bat-death", 0.48, batDeath},
        {"spider-step", 0.34, spiderStep},     {"spider-alert", 0.62, spiderAlert},
        {"spider-attack", 0.5, spiderAttack},  {"spider-hurt", 0.5, spiderHurt},
        {"spider-death", 0.54, spiderDeath},   {"beetle-step", 0.5, beetleStep},
        {"beetle-alert", 0.39, beetleAlert},   {"beetle-attack", 0.63, beetleAttack},
        {"beetle-hurt", 0.31, beetleHurt},     {"beetle-death", 0.77, beetleDeath},
    };
}

} // namespace dm::bake
