#include "tools/bake/sounds/Foley.h"
#include "tools/bake/sounds/SoundRecipe.h"

namespace dm::bake {
namespace {

using namespace foley;

Wave leftStep()
{
    return footstep(112).inRoom(0.2, 0.45);
}

Wave rightStep()
{
    return footstep(127).inRoom(0.2, 0.45);
}

Wave turn()
{
    return scuff(1500, 0.17).inRoom(0.2, 0.35);
}

Wave bump()
{
    return (thud(85, 0.2) + scuff(900, 0.12) * 0.4).inRoom(0.2, 0.5);
}

Wave hit()
{
    return (knock(900) * 0.7 + thud(120, 0.22) + scuff(2200, 0.09) * 0.6).inRoom(0.2, 0.5);
}

Wave fall()
{
    // It lands when the view does: a step, and most of a passage.
    const Wave landing = thud(68, 0.45) + rattle(knock, 1300, 6, 0.3).delayed(0.05) * 0.25;
    return (whoosh({300, 1500}, 0.45).delayed(0.12) * 0.5 + landing.delayed(0.52)).inRoom(0.3, 0.9);
}

Wave stairs()
{
    return rattle(footstep, 130, 4, 0.52).delayed(0.14).inRoom(0.45, 0.9);
}

Wave teleport()
{
    Wave wave = whoosh({500, 5000}, 0.75) * 0.7;
    for (const double pitch : {220.0, 331.0, 443.0, 662.0})
        wave += Wave::tone(0.75, {pitch, pitch * 3}).rough(28, 0.8, static_cast<int>(pitch)).swelling(0.4, 0.3) * 0.25;
    return (wave + bell(1760, 0.6).delayed(0.42) * 0.4).inRoom(0.45, 0.9);
}

Wave take()
{
    return (scuff(2600, 0.1) + clang(1900, 0.1).delayed(0.04) * 0.3).inRoom(0.15, 0.3);
}

Wave putDown()
{
    return (knock(750) + thud(170, 0.07) * 0.6 + knock(1100).delayed(0.06) * 0.3).inRoom(0.2, 0.45);
}

Wave toss()
{
    return whoosh({1700, 500}, 0.26).inRoom(0.15, 0.35);
}

Wave land()
{
    return (knock(1250) + thud(160, 0.08) * 0.7 + knock(1500).delayed(0.11) * 0.5 +
            rattle(knock, 1750, 3, 0.11).delayed(0.19) * 0.25)
        .inRoom(0.3);
}

Wave drink()
{
    const auto gulp = [](double pitch) { return Wave::tone(0.1, {pitch, pitch * 2.2}).struck(); };
    return (scuff(3200, 0.3) * 0.3 + rattle(gulp, 950, 6, 0.28) * 0.25 + rattle(gulp, 210, 3, 0.66).delayed(0.25))
        .inRoom(0.2, 0.5);
}

Wave win()
{
    Wave wave;
    double start = 0;
    for (const double pitch : {293.66, 440.0, 587.33, 739.99, 880.0, 1174.66}) {
        wave += bell(pitch, 1.9).delayed(start) + Wave::tone(2.2, {pitch / 2}).swelling(0.8, 1.3) * 0.08;
        start += 0.12;
    }
    return wave.inRoom(0.4, 1.4);
}

} // namespace

std::vector<SoundRecipe> partySounds()
{
    return {
        {"left-step", 0.3, leftStep},
        {"right-step", 0.3, rightStep},
        {"turn", 0.1, turn},
        {"bump", 0.5, bump},
        {"hit", 0.7, hit},
        {"fall", 0.75, fall},
        {"stairs", 0.38, stairs},
        {"teleport", 0.5, teleport},
        {"take", 0.22, take},
        {"drop", 0.32, putDown},
        {"throw", 0.3, toss},
        {"land", 0.48, land},
        {"drink", 0.36, drink},
        {"win", 0.6, win},
    };
}

} // namespace dm::bake
