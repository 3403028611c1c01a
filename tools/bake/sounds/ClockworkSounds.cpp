#include "tools/bake/sounds/ClockFoley.h"
#include "tools/bake/sounds/Foley.h"
#include "tools/bake/sounds/SoundRecipe.h"

namespace dm::bake {
namespace {

using namespace foley;

// The Brass Sentinel: a ratchet, hollow plate and a bugle.

Wave plate(double pitch, double seconds)
{
    return clang(pitch, seconds) + clang(pitch * 1.31, seconds * 0.6) * 0.6 + knock(pitch * 2) * 0.4;
}

Wave bugle(Glide pitch, double seconds)
{
    return Wave::buzz(seconds, pitch, 0.002).bandPass({1300}, 1.5).driven(2).swelling(0.02, seconds * 0.25);
}

Wave sentinelStep()
{
    return (ratchet({34, 34}, 1700, 0.11) * 0.35 + (plate(310, 0.26) + thud(110, 0.09) * 0.6).delayed(0.14))
        .inRoom(0.25, 0.4);
}

Wave sentinelAlert()
{
    return (ratchet({40, 40}, 1700, 0.14) * 0.7 + bugle({311}, 0.15).delayed(0.16) * 0.7 +
            bugle({415}, 0.42).delayed(0.34) * 0.7)
        .inRoom(0.3, 0.5);
}

Wave sentinelAttack()
{
    const Wave spring = bugle({155, 311}, 0.7).swelling(0.5, 0.05);
    return (ratchet({11, 48}, 1700, 0.68) + spring * 0.3 + plate(740, 0.22).delayed(0.7) * 0.8)
        .driven(1.6)
        .inRoom(0.2, 0.35);
}

Wave sentinelHurt()
{
    return wounded(plate(520, 0.32) + ratchet({55, 25}, 1700, 0.14).delayed(0.06) * 0.45);
}

Wave sentinelDeath()
{
    const auto piece = [](double pitch) { return plate(pitch, 0.2); };
    return (ratchet({50, 6}, 1700, 0.8) * 0.6 + bugle({415, 130}, 0.75).swelling(0.01, 0.5) * 0.45 +
            (plate(240, 0.5) + thud(90, 0.2) * 0.7 + rattle(piece, 680, 5, 0.45) * 0.5).delayed(0.8))
        .inRoom(0.25, 0.5);
}

// The Horologer: an old man, and a child's watch that plays in B minor.

Wave oldVoice(Glide pitch, Vowel from, Vowel to, double seconds)
{
    return cry(pitch, from, to, seconds, 0.3).pulsing(7, 0.3) + breath(from, to, seconds) * 0.25;
}

Wave horologerStep()
{
    return (scuff(1100, 0.28) * 0.3 + tick(2900) + tick(2150).delayed(0.2) + musicBox({987.77}, 0, 0.3) * 0.25)
        .inRoom(0.3, 0.4);
}

Wave horologerAlert()
{
    const Wave hush = Wave::hiss(0.6, 34).bandPass({2700, 3100}, 3).swelling(0.1, 0.4);
    return (oldVoice({135, 112, 0.12}, oo, uh, 0.4) * 0.6 + hush.delayed(0.3) * 0.4 +
            musicBox({1479.98, 1174.66, 987.77, 932.33}, 0.2, 0.8).delayed(0.3))
        .inRoom(0.4, 0.8);
}

Wave horologerAttack()
{
    const Wave backwards = musicBox({1975.53, 1479.98, 1174.66, 987.77}, 0.11, 0.3).reversed();
    return (backwards + oldVoice({120, 175}, oo, ah, 0.6) * 0.55 + tick(2900) + tick(2150).delayed(0.6))
        .inRoom(0.3, 0.45);
}

Wave horologerHurt()
{
    return wounded(oldVoice({190, 130, 0.15}, ah, uh, 0.22) + musicBox({1479.98, 1567.98}, 0.03, 0.35) * 0.5);
}

Wave horologerDeath()
{
    // The watch runs down, and ends on the note that the alert withholds.
    const Wave tune = musicBox({1479.98, 1174.66}, 0.26, 0.9) + musicBox({987.77, 932.33}, 0.48, 1).delayed(0.6) * 0.8 +
                      musicBox({987.77}, 0, 1.3).delayed(1.8) * 0.7;
    return (oldVoice({200, 82, 0.2}, ah, oo, 0.95) + thud(100, 0.2).delayed(0.8) * 0.7 + tune.delayed(0.7) * 0.7 +
            ratchet({7, 2}, 2900, 1.5).delayed(0.9) * 0.25)
        .inRoom(0.35, 0.9);
}

// The Clock Titan: a tower's bell, iron and steam.

Wave stamp(double pitch, double seconds)
{
    return (thud(pitch, seconds) + clang(pitch * 2.6, seconds * 1.4) * 0.9).driven(2.2);
}

Wave girder(Glide slips, double seconds)
{
    return creak(slips, 290, seconds).driven(2) * 0.8;
}

Wave titanStep()
{
    return (stamp(48, 0.45) + towerBell(196, 0.8) * 0.5 + steam(3400, 0.36).delayed(0.36) * 0.3).inRoom(0.3, 0.55);
}

Wave titanAlert()
{
    const Wave horn = (Wave::buzz(1.3, {55, 58}) + Wave::buzz(1.3, {78, 82})).lowPass({300, 900, 0.8}).driven(2.5);
    const Wave stroke = towerBell(196, 1.6);
    return (stroke + stroke.delayed(0.55) + horn.swelling(0.3, 0.5).delayed(0.2) * 0.17 +
            steam(3400, 0.7).delayed(1.1) * 0.2)
        .driven(2.4)
        .inRoom(0.35, 0.8);
}

Wave titanAttack()
{
    const Wave pendulum = Wave::hiss(1.15, 35).bandPass({110, 620}, 4).swelling(0.8, 0.1);
    return (ratchet({6, 15}, 330, 1) * 0.9 + girder({30, 75}, 1.1) * 0.4 + pendulum * 0.7 +
            towerBell(196, 1.15).reversed() * 0.8 + steam(3400, 0.3) * 0.4)
        .driven(2.8)
        .inRoom(0.25, 0.45);
}

Wave titanHurt()
{
    return wounded(towerBell(208, 0.6).driven(2) + steam(3800, 0.3).delayed(0.06) * 0.4);
}

Wave titanDeath()
{
    const Wave failing =
        stamp(60, 0.3) * 0.7 + ratchet({22, 3}, 330, 1.3) * 0.6 + girder({85, 20}, 1.4) * 0.5 + steam(4200, 1.5) * 0.45;
    const Wave wreck = stamp(42, 0.8) + towerBell(147, 2.6) + jangle(760, 10, 1.1, 0.3).swelling(0.01, 0.9) * 0.45;
    return (failing + wreck.delayed(1.3)).driven(2.4).inRoom(0.3, 0.9);
}

} // namespace

std::vector<SoundRecipe> clockworkSounds()
{
    return {
        {"sentinel-step", 0.53, sentinelStep},     {"sentinel-alert", 0.43, sentinelAlert},
        {"sentinel-attack", 0.61, sentinelAttack}, {"sentinel-hurt", 0.52, sentinelHurt},
        {"sentinel-death", 0.71, sentinelDeath},   {"horologer-step", 0.46, horologerStep},
        {"horologer-alert", 0.55, horologerAlert}, {"horologer-attack", 0.67, horologerAttack},
        {"horologer-hurt", 0.4, horologerHurt},    {"horologer-death", 0.65, horologerDeath},
        {"titan-step", 0.66, titanStep},           {"titan-alert", 0.86, titanAlert},
        {"titan-attack", 0.68, titanAttack},       {"titan-hurt", 0.43, titanHurt},
        {"titan-death", 0.86, titanDeath},
    };
}

} // namespace dm::bake
