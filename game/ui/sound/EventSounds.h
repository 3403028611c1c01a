#pragma once

#include "game/rules/Event.h"
#include "game/rules/world/World.h"

// Which entry of the sounds catalog each event plays. An empty name is none.

namespace dm {

/// For a turn in the party's fortunes. It is heard as it was recorded.
QString tuneOf(const Event& event);
/// What the party does or suffers, wherever that leaves it.
QString ownSoundOf(const Event& event, const Catalogs& catalogs);
/// What is heard from the event's place.
QString placedSoundOf(const Event& event, const World& world);
/// What a monster adds to that with its own feet or throat.
QString voiceOf(const Event& event, const Catalogs& catalogs);

} // namespace dm
