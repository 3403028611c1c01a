#pragma once

#include "common/base/Result.h"
#include "tools/bake/sounds/Wave.h"

#include <QDir>

namespace dm::bake {

/// Makes `sounds/NAME.wav`. It is quick, so a file is fresh if making it again gives the same bytes.
struct SoundRecipe {
    const char* name = nullptr;
    double peak = 0; ///< As a part of full scale. This is what balances the sounds against each other.
    Wave (*make)() = nullptr;
    double loopSeconds = 0; ///< 0 for a sound that is heard once.

    bool isFresh(const QDir& dataFolder) const;
    Status bake(const QDir& dataFolder) const;
};

std::vector<SoundRecipe> partySounds();
std::vector<SoundRecipe> machineSounds();
std::vector<SoundRecipe> railwaySounds();
std::vector<SoundRecipe> authorSounds();
std::vector<SoundRecipe> championSounds();
std::vector<SoundRecipe> combatSounds();
std::vector<SoundRecipe> ambienceSounds();

/// For a monster that names none of its own.
std::vector<SoundRecipe> monsterSounds();
// The families are those of models/monsters/.
std::vector<SoundRecipe> beastSounds();
std::vector<SoundRecipe> clockworkSounds();
std::vector<SoundRecipe> fiendSounds();
std::vector<SoundRecipe> growthSounds();
std::vector<SoundRecipe> undeadSounds();

} // namespace dm::bake
