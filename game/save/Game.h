#pragma once

#include "common/io/OwnFiles.h"
#include "game/rules/Script.h"
#include "game/save/Chart.h"

#include <memory>

namespace dm {

/// A dungeon and all that a save needs of it. It is taken when play begins, so later edits do not reach it.
struct Bundle {
    std::shared_ptr<const World> world; ///< Never null.
    /// Sixteen hex digits that tell this dungeon from others, and stay the same while its author edits its map.
    QString origin = {};
    /// A dungeon with too many can be played, but not saved.
    Result<OwnFiles> files = OwnFiles();

    /// `path` is the dungeon's file.
    static Bundle of(Dungeon dungeon, const QString& path);
    /// Whether the two have the same name and map, wherever their files are.
    bool isCopyOf(const Bundle& other) const;
    bool hasMapOf(const Bundle& other) const;
};

/// A game at one moment. Cheap to copy.
struct Game {
    Bundle bundle;
    GameState state;
    Script recording = {}; ///< As Recording::until().
    Chart chart = {};

    static Game startOf(const Bundle& bundle) { return {bundle, bundle.world->newGame()}; }
    /// From any pose, in a dungeon that need not have a file. It is not for saving.
    static Game trialOf(Dungeon dungeon, Pose start);
    const World& world() const { return *bundle.world; }
};

} // namespace dm
