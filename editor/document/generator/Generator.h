#pragma once

#include "editor/document/Transaction.h"
#include "editor/document/generator/Recipe.h"

namespace dm::editor {

struct GeneratedLevel {
    Level level;
    Pose start; ///< Plain floor from which all the rest can be walked to.
};

/// A level to take the place of the dungeon's at `index`, with its name and settings, or to come after the last.
/// Stairs and pits that lead to it from the levels beside it come out on its floor, and stairs get a flight back.
GeneratedLevel generateLevel(const Dungeon& dungeon, int index, const Recipe& recipe);

enum class StartMove : std::uint8_t { IfNeeded, Always };

/// Why there can be no level of this size there; empty if there can.
QString generatorFault(const Dungeon& dungeon, int index, QSize size);
/// Puts that level in the dungeon. The start must move if it was on the level that is replaced.
void addGeneratedLevel(Transaction& edit, int index, const Recipe& recipe, StartMove startMove);

} // namespace dm::editor
