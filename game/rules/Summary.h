#pragma once

#include "game/rules/world/World.h"

namespace dm {

struct Secrets {
    int found = 0;
    int total = 0;
};
Secrets secretsOf(const World& world, const GameState& state);

/// A word for the state of a mechanism, such as "open". docs/mechanisms.md lists them.
QString stateWord(const World& world, const GameState& state, int mechanism);
/// That of each mechanism that has an id.
QMap<QString, QString> stateWords(const World& world, const GameState& state);

/// Sixteen hex digits that stand for the whole state. They are the same on every build and in any order of catalog.
QString checksum(const World& world, const GameState& state);

} // namespace dm
