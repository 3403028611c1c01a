#pragma once

#include "game/rules/Event.h"
#include "game/ui/story/Senses.h"

namespace dm {

/// A sound as it reaches the party.
struct HeardSound {
    QString name;      ///< An entry of the sounds catalog.
    double volume = 1; ///< A factor, from 0 to 1.

    bool operator==(const HeardSound&) const = default;
};

/// What the party hears of an event, if anything.
std::optional<HeardSound> soundOf(const Event& event, const Senses& senses);

/// The feet take turns, wherever a silent teleporter puts them.
HeardSound stepSound(int stepsBefore);
/// Walking into something.
HeardSound bumpSound();

/// Adds a sound to those that start together. Of two that are the same, the louder stays.
void mixInto(QList<HeardSound>& sounds, const HeardSound& sound);

} // namespace dm
