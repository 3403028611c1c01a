#include "tools/bake/sounds/ClockFoley.h"
#include "tools/bake/sounds/Foley.h"
#include "tools/bake/sounds/SoundRecipe.h"

namespace dm::bake {
namespace {

using namespace foley;

Wave chime()
{
    return (bell(1047, 1.1) + bell(1319, 1.1).delayed(0.12) + bell(1568, 1.3).delayed(0.24)).inRoom(0.35, 1);
}

Wave gong()
{
    const Wave shimmer = clang(311, 2.2).swelling(0.3, 0.5);
    return (thud(90, 0.15) * 0.5 + clang(98, 2.8) + clang(99.3, 2.8) * 0.6 + shimmer * 0.8).inRoom(0.35, 1.3);
}

Wave toll()
{
    return (knock(900) * 0.3 + bell(220, 2.4) + bell(262, 1.7) * 0.5 + bell(110, 2.4) * 0.4).inRoom(0.35, 1.2);
}

Wave rumble()
{
    return (grind(95, 2).swelling(0.4, 1.1) + rattle(knock, 1200, 9, 1.2).delayed(0.5) * 0.08).inRoom(0.4, 1.1);
}

Wave whisper()
{
    const auto syllable = [](double pitch) {
        return whoosh({pitch, pitch * 0.8}, 0.26).bandPass({pitch}, 3) + whoosh({pitch * 2.1, pitch * 2.5}, 0.24) * 0.5;
    };
    return (rattle(syllable, 1050, 5, 1.2) + whoosh({5200, 6200}, 0.3).delayed(0.42) * 0.5 +
            whoosh({4300, 3600}, 0.45).delayed(1.1) * 0.5)
        .inRoom(0.5, 1.1);
}

Wave wind()
{
    const Wave air = Wave::hiss(2.2, 7);
    const Wave moan = air.bandPass({330, 520}, 18) + air.bandPass({700, 560}, 14) * 0.5 + air.lowPass({500}) * 0.4;
    return moan.rough(3, 0.5, 1).swelling(0.8, 1.1).inRoom(0.4);
}

Wave drip()
{
    return (bubble(900) + bubble(1180).delayed(0.42) * 0.6).inRoom(0.4, 1);
}

Wave chains()
{
    return (jangle(1450, 16, 0.8, 0.13) + jangle(930, 7, 0.7, 0.13) * 0.7).inRoom(0.3, 0.8);
}

Wave crash()
{
    const auto block = [](double pitch) { return thud(pitch, 0.22); };
    return (thud(58, 0.7) + grind(240, 1.1).struck() + rattle(block, 115, 5, 0.6) * 0.5 +
            rattle(knock, 1100, 12, 1) * 0.18)
        .inRoom(0.35, 1.1);
}

Wave failure()
{
    return (bell(196, 0.5) + bell(138.6, 0.9).delayed(0.22)).inRoom(0.3);
}

/// It climbs by whole tones, like a question, and then comes home.
Wave secret()
{
    const Wave answer = musicBox({880, 1174.66, 1760}, 0.02, 1.2) * 0.6 + chord({293.66, 440, 739.99}, 1) * 0.25;
    return (musicBox({587.33, 659.26, 739.99, 830.61}, 0.11, 0.5) + answer.delayed(0.5)).inRoom(0.4, 1);
}

Wave greatBell()
{
    const Wave stroke = towerBell(146.83, 8) + thud(73, 0.2) * 0.25;
    const Wave offTheHills = stroke.lowPass({700}).delayed(0.43);
    return (stroke + offTheHills * 0.15).driven(1.4).inRoom(0.25, 1.8);
}

} // namespace

std::vector<SoundRecipe> authorSounds()
{
    return {
        {"chime", 0.45, chime},     {"gong", 0.7, gong},       {"bell", 0.6, toll},
        {"rumble", 0.7, rumble},    {"whisper", 0.3, whisper}, {"wind", 0.4, wind},
        {"drip", 0.3, drip},        {"chains", 0.42, chains},  {"crash", 0.8, crash},
        {"failure", 0.45, failure}, {"secret", 0.45, secret},  {"great-bell", 0.85, greatBell},
    };
}

} // namespace dm::bake
