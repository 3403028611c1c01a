#include "tools/bake/sounds/Foley.h"
#include "tools/bake/sounds/SoundRecipe.h"

namespace dm::bake {
namespace {

using namespace foley;

Wave bone(double pitch)
{
    return knock(pitch) * 0.6 + Wave::tone(0.04, {pitch}).struck() * 0.5;
}

Wave squeak(double pitch)
{
    return Wave::buzz(0.09, {pitch, pitch * 1.1, 0.25}, 0.02).swelling(0.015, 0.04);
}

Wave flap(double pitch)
{
    return Wave::hiss(0.09, static_cast<int>(pitch)).lowPass({pitch * 2, pitch * 0.5}).swelling(0.03, 0.06);
}

Wave leg(double pitch)
{
    return Wave::hiss(0.014, static_cast<int>(pitch)).bandPass({pitch}, 4).struck();
}

/// Three voices, out of tune with each other.
Wave wail(Glide pitch, double seconds)
{
    Wave wave;
    for (const double ratio : {1.0, 1.02, 1.41})
        wave += Wave::buzz(seconds, {pitch.from * ratio, pitch.to * ratio, pitch.arch}, 0.008) * (1 / (ratio * ratio));
    return wave.lowPass({pitch.from * 1.5, pitch.to * 1.5}).swelling(seconds * 0.35, seconds * 0.45);
}

Wave roar(Glide pitch, Vowel from, Vowel to, double seconds)
{
    const Glide above{pitch.from * 1.52, pitch.to * 1.48, pitch.arch};
    return cry(pitch, from.sized(1.5), to.sized(1.5), seconds, 0.9) +
           cry(above, from.sized(1.2), to.sized(1.2), seconds, 1) * 0.5;
}

// For a monster that names no sounds: a beast of middling size.

Wave monsterStep()
{
    return (thud(96, 0.12) + scuff(700, 0.14) * 0.5).inRoom(0.2, 0.35);
}

Wave monsterAlert()
{
    return cry({105, 120, 0.2}, oo, uh, 0.5, 0.8).pulsing(27, 0.5).inRoom(0.25, 0.45);
}

Wave monsterAttack()
{
    return cry({125, 200}, uh, eh, 0.38, 0.8).inRoom(0.2, 0.35);
}

Wave monsterHurt()
{
    return wounded(cry({260, 170, 0.2}, eh, uh, 0.17, 0.5));
}

Wave monsterDeath()
{
    return (cry({190, 70, 0.2}, ah, oo, 0.55, 0.7) * 0.8 + thud(84, 0.25).delayed(0.42)).inRoom(0.25, 0.5);
}

// Dry bone and old iron, with no voice.

Wave skeletonStep()
{
    return (bone(760) + rattle(bone, 1250, 3, 0.13).delayed(0.04) * 0.45).inRoom(0.25, 0.35);
}

Wave skeletonAlert()
{
    return (rattle(bone, 1500, 9, 0.4) * 0.8 + (clang(370, 0.3) + knock(600) * 0.5).delayed(0.42)).inRoom(0.3, 0.45);
}

Wave skeletonAttack()
{
    const Wave rust = Wave::hiss(0.42, 21);
    const Wave scrape = (rust.bandPass({1900, 3700}, 22) + rust.bandPass({3100, 5900}, 18) * 0.7).rough(120, 0.6, 1);
    return (rattle(bone, 980, 3, 0.12) * 0.7 + scrape.swelling(0.12, 0.06) + clang(1850, 0.25).delayed(0.36) * 0.5)
        .inRoom(0.2, 0.35);
}

Wave skeletonHurt()
{
    return wounded(rattle(bone, 1100, 5, 0.15));
}

Wave skeletonDeath()
{
    return (rattle(bone, 1300, 14, 0.6).swelling(0.01, 0.4) + rattle(bone, 640, 6, 0.5) +
            clang(520, 0.35).delayed(0.35) * 0.6)
        .inRoom(0.3, 0.5);
}

// Claws and squeaks.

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

// Bare feet and a nasal little voice.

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

// Leather wings, and chirps at the top of hearing.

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

// Many hard legs, and a hiss.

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

// Everything about it is wet.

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

// Breath and pure tones, from a long way off.

Wave wraithStep()
{
    return (breath(oo, ee, 0.6) + wail({620, 585}, 0.6) * 0.2).inRoom(0.5, 0.45);
}

Wave wraithAlert()
{
    return (wail({330, 392, 0.3}, 0.9) + breath(oo, ah, 0.8) * 0.35).inRoom(0.6, 0.7);
}

Wave wraithAttack()
{
    return (wail({520, 1250}, 0.6) * 0.8 + breath(ah, ee, 0.6).reversed() + clang(1320, 0.6).reversed() * 0.5)
        .inRoom(0.35, 0.45);
}

Wave wraithHurt()
{
    return wounded(wail({1050, 760}, 0.25) * 0.7 + breath(ee, ah, 0.25));
}

Wave wraithDeath()
{
    return (wail({1100, 210, 0.3}, 1) + breath(ee, oo, 1.1) * 0.5 + whoosh({2500, 7000}, 0.7).delayed(0.45) * 0.2)
        .inRoom(0.6, 0.7);
}

// The lowest and the loudest.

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

std::vector<SoundRecipe> monsterSounds()
{
    std::vector<SoundRecipe> recipes{
        {"monster-step", 0.55, monsterStep},
        {"monster-alert", 0.48, monsterAlert},
        {"monster-attack", 0.48, monsterAttack},
        {"monster-hurt", 0.3, monsterHurt},
        {"monster-death", 0.56, monsterDeath},
        {"skeleton-step", 0.33, skeletonStep},
        {"skeleton-alert", 0.68, skeletonAlert},
        {"skeleton-attack", 0.48, skeletonAttack},
        {"skeleton-hurt", 0.46, skeletonHurt},
        {"skeleton-death", 0.66, skeletonDeath},
        {"gnawer-step", 0.26, gnawerStep},
        {"gnawer-alert", 0.2, gnawerAlert},
        {"gnawer-attack", 0.34, gnawerAttack},
        {"gnawer-hurt", 0.19, gnawerHurt},
        {"gnawer-death", 0.32, gnawerDeath},
        {"goblin-step", 0.52, goblinStep},
        {"goblin-alert", 0.46, goblinAlert},
        {"goblin-attack", 0.54, goblinAttack},
        {"goblin-hurt", 0.26, goblinHurt},
        {"goblin-death", 0.32, goblinDeath},
        {"bat-step", 0.3, batStep},
        {"bat-alert", 0.34, batAlert},
        {"bat-attack", 0.48, batAttack},
        {"bat-hurt", 0.25, batHurt},
        {"bat-death", 0.48, batDeath},
        {"spider-step", 0.34, spiderStep},
        {"spider-alert", 0.62, spiderAlert},
        {"spider-attack", 0.5, spiderAttack},
        {"spider-hurt", 0.5, spiderHurt},
        {"spider-death", 0.54, spiderDeath},
        {"sporeling-step", 0.26, sporelingStep},
        {"sporeling-alert", 0.68, sporelingAlert},
        {"sporeling-attack", 0.54, sporelingAttack},
        {"sporeling-hurt", 0.5, sporelingHurt},
        {"sporeling-death", 0.6, sporelingDeath},
        {"wraith-step", 0.2, wraithStep},
        {"wraith-alert", 0.42, wraithAlert},
        {"wraith-attack", 0.46, wraithAttack},
        {"wraith-hurt", 0.3, wraithHurt},
        {"wraith-death", 0.5, wraithDeath},
        {"ogre-step", 0.66, ogreStep},
        {"ogre-alert", 0.8, ogreAlert},
        {"ogre-attack", 0.8, ogreAttack},
        {"ogre-hurt", 0.5, ogreHurt},
        {"ogre-death", 0.82, ogreDeath},
    };
    for (const auto& family : {beastSounds(), odditySounds(), clockworkSounds()})
        recipes.insert(recipes.end(), family.begin(), family.end());
    return recipes;
}

} // namespace dm::bake
