#pragma once

#include "game/rules/Event.h"
#include "game/ui/sound/Mixer.h"
#include "game/ui/story/Senses.h"

namespace dm {

/// A sound as it reaches the party.
struct HeardSound {
    QString name; ///< An entry of the sounds catalog.
    Placing placing = {};
    Pitch pitch = Pitch::Varied;

    bool operator==(const HeardSound&) const = default;
};

/// Adds what the party hears of an event to the sounds that start together.
void hear(QList<HeardSound>& sounds, const Event& event, const Senses& senses);
/// Adds one sound. Of two that are the same and come from the same side, the louder stays.
void mixInto(QList<HeardSound>& sounds, const HeardSound& sound);

/// The feet take turns, wherever a silent teleporter puts them.
HeardSound stepSound(int stepsBefore);
/// Walking into something.
HeardSound bumpSound();

/// The loop of a level, or else of its wall set. Null if there is none.
const SoundType* ambienceOf(const Dungeon& dungeon, int level);

} // namespace dm
