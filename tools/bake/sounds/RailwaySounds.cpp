#include "tools/bake/sounds/Foley.h"
#include "tools/bake/sounds/SoundRecipe.h"

namespace dm::bake {
namespace {

using namespace foley;

/// Two axles over a joint, and the rumble that carries on to the next.
Wave wheels()
{
    const Wave axle = knock(520) + clang(330, 0.09) * 0.45 + thud(95, 0.08) * 0.7;
    const Wave rumble = Wave::hiss(0.55, 3).lowPass({210}).rough(26, 0.5, 2).swelling(0.08, 0.25);
    return (axle + axle.delayed(0.1) * 0.8 + rumble * 0.6).inRoom(0.25, 0.5);
}

Wave chuff()
{
    const auto beat = [](int seed) { return Wave::hiss(0.16, seed).bandPass({950, 480}, 1.3).struck(); };
    return (beat(1) + thud(70, 0.1) * 0.6 + beat(2).delayed(0.167) * 0.65).inRoom(0.3, 0.6);
}

Wave whistle()
{
    Wave pipes = Wave::hiss(0.7, 5).bandPass({1900}, 3) * 0.35;
    for (const double pitch : {587.0, 698.0, 880.0})
        pipes += Wave::tone(0.7, {pitch * 0.97, pitch, 0.02}) * 0.6;
    return pipes.swelling(0.07, 0.2).inRoom(0.45, 1.1);
}

Wave brake()
{
    const Wave squeal = Wave::hiss(0.4, 7).bandPass({2500, 1900}, 30).rough(45, 0.6, 3).swelling(0.05, 0.2);
    return (squeal * 0.5 + grind(240, 0.35).swelling(0.03, 0.2) * 0.5 + knock(430).delayed(0.3) * 0.7).inRoom(0.3);
}

Wave coupling()
{
    return (clang(290, 0.3) + thud(90, 0.16) + jangle(1050, 4, 0.22, 0.08).delayed(0.07) * 0.5).inRoom(0.3);
}

Wave points()
{
    return (scuff(1500, 0.16) * 0.5 + (clang(470, 0.2) + knock(760) * 0.8).delayed(0.14)).inRoom(0.3);
}

} // namespace

std::vector<SoundRecipe> railwaySounds()
{
    return {
        {"wheels", 0.36, wheels}, {"chuff", 0.34, chuff},       {"whistle", 0.4, whistle},
        {"brake", 0.4, brake},    {"coupling", 0.55, coupling}, {"points", 0.45, points},
    };
}

} // namespace dm::bake
