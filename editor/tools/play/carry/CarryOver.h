#pragma once

#include "editor/tools/play/carry/LevelMap.h"
#include "game/rules/Event.h"
#include "game/save/Game.h"

namespace dm::editor {

struct Carried {
    Game game;
    Firings firings = {};       ///< What the edits have set off.
    bool hasMovedParty = false; ///< Its tile could no longer be stood on.
    QList<int> restarted = {};  ///< The mechanisms that have lost what play had done to them.
};

/// Whether a game's ids of champions, runes, spells and clouds mean what they did. A reload holds only a map's ids.
bool canCarryOver(const Catalogs& before, const Catalogs& after);

/// The game as it would be in an edited dungeon: what play has changed stays changed, except where an edit has changed
/// it too. Both worlds are of PlaySetup::worldOf(). With a `destination` the party is put there.
/// Nothing if there is no floor left to stand on.
std::optional<Carried> carryOver(const Game& game, const std::shared_ptr<const World>& world, const LevelMap& levels,
                                 std::optional<Pose> destination = {});

} // namespace dm::editor
