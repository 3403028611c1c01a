#include "tools/bake/sounds/Foley.h"
#include "tools/bake/sounds/SoundRecipe.h"

namespace dm::bake {
namespace {

using namespace foley;

// The Skeleton: dry bone and old iron, with no voice.

Wave bone(double pitch)
{
    return knock(pitch) * 0.6 + Wave::tone(0.04, {pitch}).struck() * 0.5;
}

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

// The Grave Hound: a dog's throat, and the chain that it broke.

Wave chain(int links, double seconds)
{
    return jangle(2250, links, seconds, 0.08);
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

// The Wraith: breath and pure tones, from a long way off.

/// Three voices, out of tune with each other.
Wave wail(Glide pitch, double seconds)
{
    Wave wave;
    for (const double ratio : {1.0, 1.02, 1.41})
        wave += Wave::buzz(seconds, {pitch.from * ratio, pitch.to * ratio, pitch.arch}, 0.008) * (1 / (ratio * ratio));
    return wave.lowPass({pitch.from * 1.5, pitch.to * 1.5}).swelling(seconds * 0.35, seconds * 0.45);
}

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

} // namespace

std::vector<SoundRecipe> undeadSounds()
{
    return {
        {"skeleton-step", 0.33, skeletonStep},     {"skeleton-alert", 0.68, skeletonAlert},
        {"skeleton-attack", 0.48, skeletonAttack}, {"skeleton-hurt", 0.46, skeletonHurt},
        {"skeleton-death", 0.66, skeletonDeath},   {"hound-step", 0.46, houndStep},
        {"hound-alert", 0.42, houndAlert},         {"hound-attack", 0.45, houndAttack},
        {"hound-hurt", 0.22, houndHurt},           {"hound-death", 0.33, houndDeath},
        {"wraith-step", 0.2, wraithStep},          {"wraith-alert", 0.42, wraithAlert},
        {"wraith-attack", 0.46, wraithAttack},     {"wraith-hurt", 0.3, wraithHurt},
        {"wraith-death", 0.5, wraithDeath},
    };
}

} // namespace dm::bake
