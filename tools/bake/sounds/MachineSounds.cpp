#include "tools/bake/sounds/Foley.h"
#include "tools/bake/sounds/SoundRecipe.h"

namespace dm::bake {
namespace {

using namespace foley;

Wave doorMoving()
{
    const Wave travel = grind(190, 1.0) + jangle(880, 14, 0.95, 0.07) * 0.45;
    return (knock(420) * 0.7 + travel.swelling(0.08, 0.25)).inRoom(0.3);
}

Wave doorStopping()
{
    return (thud(74, 0.32) + knock(380) * 0.5 + clang(205, 0.3) * 0.3).inRoom(0.35, 0.9);
}

Wave button()
{
    return (knock(1500) + thud(230, 0.04) * 0.5 + knock(2100).delayed(0.09) * 0.5).inRoom(0.18, 0.4);
}

Wave lever()
{
    const Wave home = thud(125, 0.14) + clang(410, 0.22) * 0.6;
    return (rattle(knock, 1400, 5, 0.14) * 0.45 + home.delayed(0.16)).inRoom(0.25);
}

Wave lock()
{
    const Wave bolt = knock(800) + clang(620, 0.16) * 0.6 + thud(150, 0.09) * 0.6;
    return (scuff(4200, 0.1) * 0.4 + rattle(knock, 2600, 3, 0.13).delayed(0.1) * 0.45 + bolt.delayed(0.29))
        .inRoom(0.2, 0.5);
}

Wave coin()
{
    return (clang(2500, 0.2) + jangle(2350, 3, 0.2, 0.2).delayed(0.13) * 0.6 + knock(700).delayed(0.38) * 0.6)
        .inRoom(0.2, 0.5);
}

Wave plateDown()
{
    return (grind(260, 0.12).swelling(0.02, 0.05) * 0.5 + (knock(950) + thud(105, 0.13)).delayed(0.09))
        .inRoom(0.25, 0.55);
}

Wave plateUp()
{
    return (knock(1250) * 0.7 + grind(320, 0.15).swelling(0.04, 0.09) * 0.6).inRoom(0.25, 0.5);
}

Wave pit()
{
    const Wave hinge = Wave::hiss(0.18, 1).bandPass({520, 760}, 22).rough(70, 0.9, 1).swelling(0.04, 0.06);
    return (knock(600) * 0.6 + hinge * 0.4 + (thud(88, 0.25) + knock(330) * 0.6).delayed(0.17)).inRoom(0.4, 0.9);
}

Wave secretWall()
{
    return (grind(140, 0.95).swelling(0.08, 0.2) + thud(62, 0.35).delayed(0.85)).inRoom(0.3, 0.9);
}

Wave hum()
{
    const Wave drone = Wave::tone(0.6, {165}) + Wave::tone(0.6, {169}) * 0.6 + Wave::tone(0.6, {331, 336}) * 0.6;
    return (drone.swelling(0.15, 0.4) + whoosh({1500, 2400}, 0.6) * 0.4).inRoom(0.3);
}

Wave launch()
{
    return (knock(1000) + Wave::tone(0.16, {310, 190}).rough(110, 0.7, 1).struck() * 0.6 +
            whoosh({3000, 1100}, 0.2) * 0.6)
        .inRoom(0.25, 0.55);
}

Wave receptor()
{
    return (knock(1700) * 0.5 + bell(784, 0.7) + bell(1175, 0.8).delayed(0.09)).inRoom(0.3);
}

} // namespace

std::vector<SoundRecipe> machineSounds()
{
    return {
        {"door-moving", 0.45, doorMoving},
        {"door-stopping", 0.6, doorStopping},
        {"button", 0.4, button},
        {"lever", 0.5, lever},
        {"lock", 0.45, lock},
        {"coin", 0.36, coin},
        {"plate-down", 0.45, plateDown},
        {"plate-up", 0.3, plateUp},
        {"pit", 0.5, pit},
        {"secret-wall", 0.55, secretWall},
        {"hum", 0.28, hum},
        {"launch", 0.45, launch},
        {"receptor", 0.45, receptor},
    };
}

} // namespace dm::bake
