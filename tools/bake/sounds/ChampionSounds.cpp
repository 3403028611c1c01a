#include "tools/bake/sounds/Foley.h"
#include "tools/bake/sounds/SoundRecipe.h"

namespace dm::bake {
namespace {

using namespace foley;

Wave championHurt()
{
    return (cry({215, 150, 0.12}, uh, oo, 0.2, 0.45) + breath(uh, oo, 0.28) * 0.3).delayed(0.04).inRoom(0.15, 0.35);
}

Wave championDeath()
{
    const Wave last = cry({250, 105, 0.25}, ah, oo, 0.65, 0.5) * 0.7;
    const Wave fall = thud(78, 0.3) + jangle(1150, 4, 0.22, 0.09) * 0.3;
    return (last + fall.delayed(0.5) + bell(146.83, 1.1).delayed(0.55) * 0.5).inRoom(0.3, 0.8);
}

Wave revive()
{
    return (chord({220, 329.63, 440, 554.37}, 1.4) + bell(1760, 0.5).reversed() * 0.3 +
            bell(880, 0.9).delayed(0.5) * 0.6 + breath(oo, ah, 0.4).delayed(0.85) * 0.3)
        .inRoom(0.4, 0.9);
}

Wave recruit()
{
    return (clang(1480, 0.35).reversed() * 0.5 +
            (pluck(293.66, 0.7) + pluck(440, 0.7).delayed(0.1)).delayed(0.33) * 0.7 + footstep(118).delayed(0.7) * 0.6)
        .inRoom(0.35);
}

Wave skillGained()
{
    Wave wave = bell(1568, 0.7).delayed(0.32) * 0.6;
    double start = 0;
    for (const double pitch : {392.0, 493.88, 587.33, 783.99}) {
        wave += pluck(pitch, 0.7).delayed(start) * 0.6;
        start += 0.08;
    }
    return wave.inRoom(0.3);
}

Wave eat()
{
    const auto bite = [](double pitch) {
        return crackle(pitch, 0.08) * 0.6 + scuff(pitch * 0.6, 0.12) + thud(150, 0.06) * 0.4;
    };
    return (bite(2800) + bite(2000).delayed(0.24) * 0.7 + bite(1500).delayed(0.46) * 0.5).inRoom(0.1, 0.25);
}

Wave pour()
{
    const Wave neck = Wave::hiss(0.6, 4).bandPass({450, 1500}, 12).rough(30, 0.7, 1).swelling(0.05, 0.15);
    return (neck + rattle(bubble, 750, 9, 0.55) * 0.5 + scuff(3800, 0.5) * 0.2).inRoom(0.2, 0.4);
}

Wave equip()
{
    return (scuff(1100, 0.13) + thud(190, 0.05).delayed(0.07) * 0.6 + clang(2100, 0.09).delayed(0.09) * 0.5)
        .inRoom(0.12, 0.3);
}

Wave unroll()
{
    return (scuff(3900, 0.2) + scuff(5200, 0.24).delayed(0.15) * 0.7 + crackle(4400, 0.34) * 0.4).inRoom(0.1, 0.25);
}

Wave hunger()
{
    const Wave gut = Wave::buzz(0.6, {62, 44, 0.6}, 0.3).bandPass({240, 330, 0.5}, 7).rough(13, 0.8, 2);
    return gut.swelling(0.1, 0.3) + rattle(bubble, 260, 3, 0.3).delayed(0.3) * 0.25;
}

Wave torchOut()
{
    const Wave gutter = Wave::hiss(0.35, 5).lowPass({700, 220}).pulsing(15, 0.8).swelling(0.03, 0.2);
    return (gutter + whoosh({5200, 3400}, 0.4).delayed(0.2) * 0.3 + crackle(3000, 0.3) * 0.25).inRoom(0.15, 0.35);
}

Wave lieDown()
{
    return (scuff(800, 0.3) * 0.7 + breath(ah, oo, 0.9).delayed(0.2) +
            cry({230, 150}, ah, oo, 0.6, 0.1).delayed(0.25) * 0.15)
        .inRoom(0.15, 0.35);
}

Wave charmEnded()
{
    return (bell(1319, 0.35) + bell(932, 0.5).delayed(0.13) * 0.8).inRoom(0.3, 0.5);
}

Wave gameOver()
{
    const Wave dirge = chord({146.83, 220, 349.23}, 1.1) + chord({138.59, 220, 329.63}, 1.1).delayed(0.6) +
                       chord({73.42, 146.83, 174.61, 293.66}, 1.7).delayed(1.2);
    return (dirge * 0.7 + (bell(146.83, 1.7) + thud(55, 0.6) * 0.6).delayed(1.4)).inRoom(0.4, 1.1);
}

} // namespace

std::vector<SoundRecipe> championSounds()
{
    return {
        {"champion-hurt", 0.38, championHurt},
        {"champion-death", 0.7, championDeath},
        {"revive", 0.55, revive},
        {"recruit", 0.45, recruit},
        {"skill-gained", 0.45, skillGained},
        {"eat", 0.36, eat},
        {"fill", 0.23, pour},
        {"equip", 0.26, equip},
        {"read", 0.24, unroll},
        {"hunger", 0.26, hunger},
        {"torch-out", 0.3, torchOut},
        {"sleep", 0.15, lieDown},
        {"charm-ended", 0.2, charmEnded},
        {"game-over", 0.8, gameOver},
    };
}

} // namespace dm::bake
