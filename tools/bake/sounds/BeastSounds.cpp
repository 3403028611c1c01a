#include "tools/bake/sounds/Foley.h"
#include "tools/bake/sounds/SoundRecipe.h"

namespace dm::bake {
namespace {

using namespace foley;

// The Grave Hound: a dog's throat, and the chain that it broke.

Wave chain(int links, double seconds)
{
    return rattle([](double pitch) { return clang(pitch, 0.08); }, 2250, links, seconds);
}

Wave bark(double pitch)
{
    return cry({pitch, pitch * 0.55, 0.45}, ah, oo, 0.15, 0.75).driven(2).swelling(0.008, 0.08);
}

Wave whine(Glide pitch, double seconds)
{
    return Wave::buzz(seconds, pitch, 0.012)
        .bandPass({pitch.from * 1.6, pitch.to * 1.3}, 2)
        .swelling(seconds * 0.12, seconds * 0.5);
}

Wave houndStep()
{
    const auto paw = [](double pitch) { return thud(pitch, 0.05) + knock(pitch * 16) * 0.2; };
    return (paw(165) * 0.7 + paw(185).delayed(0.06) * 0.6 + paw(145).delayed(0.14) +
            chain(3, 0.16).delayed(0.04) * 0.35)
        .inRoom(0.15, 0.25);
}

Wave houndAlert()
{
    return (bark(330) + bark(350).delayed(0.21) + whine({400, 440, 0.3}, 0.8).delayed(0.43) * 0.6).inRoom(0.3, 0.6);
}

Wave houndAttack()
{
    const Wave snarl = cry({85, 130}, eh, ee, 0.26, 1).pulsing(33, 0.85);
    return (snarl * 0.8 + bark(400).delayed(0.2) + chain(4, 0.25) * 0.3).inRoom(0.2, 0.3);
}

Wave houndHurt()
{
    return wounded(whine({980, 640, 0.4}, 0.12) + whine({860, 620, 0.3}, 0.09).delayed(0.14) * 0.5);
}

Wave houndDeath()
{
    return (whine({1000, 700, 0.4}, 0.16) + whine({820, 610, 0.2}, 0.22).delayed(0.2) * 0.7 +
            whine({680, 360, 0.1}, 0.5).delayed(0.47) * 0.5 + (thud(105, 0.18) + chain(7, 0.35) * 0.5).delayed(0.42))
        .inRoom(0.25, 0.5);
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

// The Cinder Imp: a shrill titter in a fire.

Wave flame(Glide pitch, double seconds)
{
    const Wave draught = Wave::hiss(seconds, static_cast<int>(pitch.from)).lowPass(pitch).rough(38, 0.7, 4);
    return draught.swelling(seconds * 0.35, seconds * 0.5) + crackle(3800, seconds) * 0.45;
}

Wave titter(Glide pitch, int syllables, double seconds)
{
    Wave wave;
    for (int index = 0; index < syllables; ++index) {
        const double progress = static_cast<double>(index) / syllables;
        const double now = pitch.at(progress);
        wave += cry({now, now * 1.2}, ee.sized(0.3), ee.sized(0.7), 0.055, 0.15).delayed(progress * seconds);
    }
    return wave;
}

Wave impStep()
{
    const Wave singe = Wave::hiss(0.07, 31).bandPass({6200, 4400}, 3).struck();
    return (singe + singe.delayed(0.09) * 0.7 + flame({900, 350}, 0.22) * 0.6).inRoom(0.15, 0.25);
}

Wave impAlert()
{
    return (titter({820, 1150, 0.25}, 8, 0.56) + flame({500, 1300}, 0.6) * 0.5).inRoom(0.25, 0.4);
}

Wave impAttack()
{
    return (titter({950, 1400}, 3, 0.19) * 0.6 + flame({350, 3200}, 0.42) * 1.3).inRoom(0.15, 0.3);
}

Wave impHurt()
{
    return wounded(titter({1450, 950}, 2, 0.12) + crackle(3800, 0.16) * 0.7);
}

Wave impDeath()
{
    return (titter({1500, 560}, 7, 0.42) * 0.6 + (thud(110, 0.2) * 0.7 + flame({2600, 260}, 0.8)).delayed(0.38))
        .inRoom(0.25, 0.45);
}

} // namespace

std::vector<SoundRecipe> beastSounds()
{
    return {
        {"hound-step", 0.46, houndStep},     {"hound-alert", 0.42, houndAlert},     {"hound-attack", 0.45, houndAttack},
        {"hound-hurt", 0.22, houndHurt},     {"hound-death", 0.33, houndDeath},     {"beetle-step", 0.5, beetleStep},
        {"beetle-alert", 0.39, beetleAlert}, {"beetle-attack", 0.63, beetleAttack}, {"beetle-hurt", 0.31, beetleHurt},
        {"beetle-death", 0.77, beetleDeath}, {"imp-step", 0.31, impStep},           {"imp-alert", 0.4, impAlert},
        {"imp-attack", 0.6, impAttack},      {"imp-hurt", 0.27, impHurt},           {"imp-death", 0.48, impDeath},
    };
}

} // namespace dm::bake
