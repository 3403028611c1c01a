#include "tools/bake/sounds/Foley.h"
#include "tools/bake/sounds/SoundRecipe.h"

namespace dm::bake {
namespace {

using namespace foley;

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

} // namespace

std::vector<SoundRecipe> monsterSounds()
{
    return {
        {"monster-step", 0.55, monsterStep},     {"monster-alert", 0.48, monsterAlert},
        {"monster-attack", 0.48, monsterAttack}, {"monster-hurt", 0.3, monsterHurt},
        {"monster-death", 0.56, monsterDeath},
    };
}

} // namespace dm::bake
