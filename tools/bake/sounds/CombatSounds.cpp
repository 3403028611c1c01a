#include "tools/bake/sounds/Foley.h"
#include "tools/bake/sounds/SoundRecipe.h"

namespace dm::bake {
namespace {

using namespace foley;

/// A blow lands a moment after the swing that starts with it.
Wave landing(const Wave& blow)
{
    return blow.driven(2).delayed(0.07).inRoom(0.2, 0.4);
}

/// A spark that keeps jumping.
Wave arc(Glide pitch, double seconds)
{
    return Wave::buzz(seconds, pitch, 0.25).bandPass({2600}, 0.8).driven(6).rough(60, 0.9, 3);
}

Wave swing()
{
    return (whoosh({520, 420, 2.2}, 0.19) + whoosh({1800, 1300, 1}, 0.15) * 0.3).inRoom(0.1, 0.25);
}

Wave bow()
{
    return (knock(1300) * 0.6 + pluck(138, 0.25) + whoosh({4200, 1900}, 0.22) * 0.35).inRoom(0.15, 0.35);
}

Wave guard()
{
    return (scuff(4600, 0.16) * 0.6 + clang(1240, 0.25).swelling(0.09, 0.1) + thud(170, 0.06).delayed(0.1) * 0.3)
        .inRoom(0.15, 0.35);
}

Wave miss()
{
    return Wave::hiss(0.24, 3).bandPass({3100, 1100}, 9).swelling(0.06, 0.16).delayed(0.07).inRoom(0.12, 0.25);
}

Wave block()
{
    return landing(knock(1900) * 0.8 + clang(640, 0.4) + clang(1130, 0.25) * 0.6 + thud(180, 0.08) * 0.6);
}

Wave glance()
{
    return landing(knock(2500) + knock(520) * 0.6 + scuff(3300, 0.1) * 0.3);
}

Wave cut()
{
    const Wave slice = Wave::hiss(0.17, 8).bandPass({5600, 2100}, 2.5).struck();
    return landing(slice + thud(150, 0.12) * 0.7 + clang(2300, 0.16) * 0.2 + squelch(800, 0.14) * 0.35);
}

Wave stab()
{
    return landing(knock(1600) * 0.7 + thud(235, 0.08) + squelch(1250, 0.11).delayed(0.015) * 0.6);
}

Wave bash()
{
    return landing(thud(98, 0.22) + knock(470) * 1.3 + crackle(1400, 0.06) * 0.6 + scuff(850, 0.1) * 0.5);
}

Wave fireImpact()
{
    const Wave roar = Wave::hiss(0.75, 9).lowPass({3000, 220}).rough(32, 0.6, 1).struck();
    return ((roar + thud(64, 0.45) * 0.7).driven(2.5) + crackle(2900, 0.6).swelling(0.1, 0.4) * 0.3).inRoom(0.3, 0.6);
}

Wave frostImpact()
{
    return (knock(2700) + thud(210, 0.08) * 0.6 + crackle(5200, 0.22) * 0.7 +
            jangle(3300, 9, 0.45, 0.12).swelling(0.01, 0.4) * 0.6)
        .inRoom(0.3, 0.5);
}

Wave shockImpact()
{
    return (Wave::hiss(0.07, 2).struck() + arc({130, 85}, 0.32).struck() * 0.9 + grind(120, 0.6).struck() * 0.5)
        .inRoom(0.3, 0.6);
}

Wave poisonImpact()
{
    return (squelch(620, 0.18) + scuff(5600, 0.5) * 0.4 + rattle(bubble, 520, 7, 0.4).delayed(0.08) * 0.4)
        .inRoom(0.2, 0.4);
}

Wave spiritImpact()
{
    const Wave wane = (Wave::tone(0.6, {932, 620}) + Wave::tone(0.6, {1319, 880})).pulsing(17, 0.6).struck();
    return (wane + bell(1865, 0.4) * 0.5 + breath(ee, oo, 0.4) * 0.4 + thud(110, 0.14) * 0.5).inRoom(0.45, 0.6);
}

Wave shatter()
{
    return (knock(2200) + jangle(2450, 7, 0.22, 0.12) * 0.7 + whoosh({1600, 500}, 0.45) * 0.6).inRoom(0.25, 0.5);
}

Wave gas()
{
    return (thud(130, 0.08) * 0.5 + Wave::hiss(0.6, 6).bandPass({3200, 1100}, 1.2).swelling(0.04, 0.5))
        .inRoom(0.2, 0.4);
}

Wave cast()
{
    return (whoosh({600, 3400}, 0.35) * 0.8 +
            Wave::buzz(0.35, {196, 587}).lowPass({900, 2600}).pulsing(30, 0.6).swelling(0.12, 0.2) * 0.6)
        .inRoom(0.35, 0.5);
}

Wave fireCast()
{
    return (Wave::hiss(0.5, 11).lowPass({240, 600, 3}).rough(38, 0.7, 2).swelling(0.1, 0.35) +
            crackle(3200, 0.4) * 0.18)
        .inRoom(0.25, 0.45);
}

Wave frostCast()
{
    return (Wave::hiss(0.4, 12).bandPass({2400, 6200}, 14).swelling(0.15, 0.2) + jangle(4100, 6, 0.3, 0.12) * 0.4)
        .inRoom(0.35, 0.45);
}

Wave shockCast()
{
    return (arc({70, 260}, 0.32).swelling(0.1, 0.06) + crackle(5000, 0.3) * 0.5).inRoom(0.25, 0.4);
}

Wave blessing()
{
    return (chord({349.23, 523.25, 698.46}, 0.75) + bell(1397, 0.6).delayed(0.15) * 0.5).inRoom(0.35, 0.6);
}

Wave brew()
{
    return (rattle(bubble, 380, 6, 0.35) + rattle(bubble, 720, 6, 0.3).delayed(0.2) * 0.7 +
            bell(2093, 0.35).delayed(0.52) * 0.6)
        .inRoom(0.2, 0.4);
}

Wave dread()
{
    return (chord({98, 103.83, 138.59, 293.66}, 0.9).pulsing(9, 0.5) + breath(oo, ah, 0.8) * 0.4).inRoom(0.4, 0.6);
}

Wave fizzle()
{
    return (Wave::buzz(0.4, {520, 90}, 0.1).lowPass({2400, 400}).rough(40, 1, 4).swelling(0.01, 0.3) +
            crackle(3600, 0.35).swelling(0.01, 0.25) * 0.6)
        .inRoom(0.15, 0.3);
}

Wave doorStruck()
{
    return landing(knock(310) + knock(520) * 0.7 + clang(132, 0.22) * 0.7 + thud(115, 0.14) * 0.6 +
                   crackle(2100, 0.08) * 0.3);
}

Wave doorCrushing()
{
    return (thud(70, 0.3) + crackle(1200, 0.16) * 0.6 + creak({48, 30}, 390, 0.4).delayed(0.05) * 0.45)
        .inRoom(0.25, 0.5);
}

Wave doorBroken()
{
    const auto plank = [](double pitch) { return knock(pitch) + thud(pitch * 0.35, 0.1) * 0.6; };
    const Wave split = (thud(82, 0.3) + crackle(2300, 0.25) + scuff(1700, 0.25) * 0.7).driven(2);
    return (split + creak({90, 35}, 620, 0.3) * 0.3 + rattle(plank, 420, 6, 0.55).delayed(0.22) * 0.45).inRoom(0.3);
}

} // namespace

std::vector<SoundRecipe> combatSounds()
{
    return {
        {"swing", 0.2, swing},
        {"bow", 0.56, bow},
        {"guard", 0.24, guard},
        {"miss", 0.19, miss},
        {"block", 0.52, block},
        {"glance", 0.3, glance},
        {"cut", 0.5, cut},
        {"stab", 0.55, stab},
        {"bash", 0.58, bash},
        {"fire-impact", 0.62, fireImpact},
        {"frost-impact", 0.72, frostImpact},
        {"shock-impact", 0.8, shockImpact},
        {"poison-impact", 0.42, poisonImpact},
        {"spirit-impact", 0.48, spiritImpact},
        {"shatter", 0.55, shatter},
        {"gas", 0.28, gas},
        {"cast", 0.4, cast},
        {"fire-cast", 0.5, fireCast},
        {"frost-cast", 0.36, frostCast},
        {"shock-cast", 0.55, shockCast},
        {"blessing", 0.28, blessing},
        {"brew", 0.42, brew},
        {"dread", 0.6, dread},
        {"fizzle", 0.28, fizzle},
        {"door-struck", 0.62, doorStruck},
        {"door-crushing", 0.66, doorCrushing},
        {"door-broken", 0.8, doorBroken},
    };
}

} // namespace dm::bake
