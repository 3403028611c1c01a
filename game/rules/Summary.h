#pragma once

#include "game/rules/World.h"

namespace dm {

/// "playing", "won" or "lost".
QString nameOf(Outcome outcome);

/// A word for the state of each mechanism that has an id: for a door "open", "closed" or "moving".
QMap<QString, QString> stateWords(const World& world, const GameState& state);

/// Sixteen hex digits that stand for the whole state. They are the same on every build and in any order of catalog.
QString checksum(const World& world, const GameState& state);

} // namespace dm
