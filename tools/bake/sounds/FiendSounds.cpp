#include "tools/bake/sounds/Foley.h"
#include "tools/bake/sounds/SoundRecipe.h"

namespace dm::bake {
namespace {

using namespace foley;

// The Goblin Slinger: bare feet and a nasal little voice.

Wave goblinStep()
{
    const auto slap = [](double pitch) {
        return Wave::hiss(0.06, 22).bandPass({pitch}, 1.5).struck() + thud(pitch / 5, 0.05) * 0.5;
    };
    return (slap(1050) + slap(1250).delayed(0.15) * 0.8 + knock(2300).delayed(0.21) * 0.25).inRoom(0.2, 0.3);
}

Wave goblinAlert()
{
    Wave wave;
    double start = 0;
    for (const double pitch : {470.0, 440.0, 400.0, 350.0}) {
        wave += cry({pitch * 1.1, pitch * 0.85}, eh.sized(0.8), ee.sized(0.8), 0.11, 0.35).delayed(start);
        start += 0.135;
    }
    return wave.inRoom(0.25, 0.45);
}

Wave goblinAttack()
{
    Wave wave = cry({340, 480}, ee.sized(0.8), ah.sized(0.8), 0.14, 0.4) * 0.5;
    for (int turn = 0; turn < 4; ++turn)
        wave += whoosh({520.0 + 170 * turn, 480.0 + 170 * turn, 0.7}, 0.13).delayed(0.08 + 0.135 * turn) *
                (0.7 + 0.1 * turn);
    return wave.inRoom(0.15, 0.3);
}

Wave goblinHurt()
{
    return wounded(cry({560, 430, 0.3}, ah.sized(0.8), ee.sized(0.8), 0.17, 0.3));
}

Wave goblinDeath()
{
    return (cry({600, 230, 0.3}, ee.sized(0.8), ah.sized(0.9), 0.55, 0.4) +
            (thud(135, 0.14) + rattle(knock, 1900, 4, 0.2) * 0.4).delayed(0.48))
        .inRoom(0.25, 0.45);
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

// The Ogre: the lowest and the loudest.

Wave roar(Glide pitch, Vowel from, Vowel to, double seconds)
{
    const Glide above{pitch.from * 1.52, pitch.to * 1.48, pitch.arch};
    return cry(pitch, from.sized(1.5), to.sized(1.5), seconds, 0.9) +
           cry(above, from.sized(1.2), to.sized(1.2), seconds, 1) * 0.5;
}

Wave ogreStep()
{
    return ((thud(56, 0.38) + knock(240) * 0.6).driven(2.2) + crackle(1700, 0.22).delayed(0.09) * 0.08)
        .inRoom(0.3, 0.5);
}

Wave ogreAlert()
{
    return roar({68, 58, 0.55}, oo, ah, 0.95).inRoom(0.35, 0.6);
}

Wave ogreAttack()
{
    return (roar({52, 60}, uh, oo, 0.2) * 0.7 + roar({58, 112}, oo, eh, 0.85).delayed(0.22) +
            creak({26, 44}, 430, 0.6).delayed(0.3) * 0.2)
        .inRoom(0.25, 0.4);
}

Wave ogreHurt()
{
    return wounded(roar({96, 62}, uh, oo, 0.25));
}

Wave ogreDeath()
{
    return (roar({105, 38, 0.2}, ah, oo, 0.95) * 0.75 + (thud(50, 0.55) + knock(210) * 0.6).driven(2).delayed(0.85) +
            rattle(knock, 420, 3, 0.25).delayed(1.05) * 0.3)
        .inRoom(0.3, 0.6);
}

} // namespace

std::vector<SoundRecipe> fiendSounds()
{
    return {
        {"goblin-step", 0.52, goblinStep},   {"goblin-alert", 0.46, goblinAlert}, {"goblin-attack", 0.54, goblinAttack},
        {"goblin-hurt", 0.26, goblinHurt},   {"goblin-death", 0.32, goblinDeath}, {"imp-step", 0.31, impStep},
        {"imp-alert", 0.4, impAlert},        {"imp-attack", 0.6, impAttack},      {"imp-hurt", 0.27, impHurt},
        {"imp-death", 0.48, impDeath},       {"gazer-step", 0.16, gazerStep},     {"gazer-alert", 0.39, gazerAlert},
        {"gazer-attack", 0.49, gazerAttack}, {"gazer-hurt", 0.29, gazerHurt},     {"gazer-death", 0.45, gazerDeath},
        {"ogre-step", 0.66, ogreStep},       {"ogre-alert", 0.8, ogreAlert},      {"ogre-attack", 0.8, ogreAttack},
        {"ogre-hurt", 0.5, ogreHurt},        {"ogre-death", 0.82, ogreDeath},
    };
}

} // namespace dm::bake
