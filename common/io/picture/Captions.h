#pragma once

#include "common/map/Dungeon.h"

namespace dm {

/// What a walkthrough has to say of each tile: what lies there, what is written there, and what it works.
/// An author's markers and the logic between a lever and its door are no part of that.
DM_EXPORT QMap<Place, QString> captionsOf(const Dungeon& dungeon);

} // namespace dm
