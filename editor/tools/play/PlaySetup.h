#pragma once

#include "game/rules/world/World.h"

#include <memory>

namespace dm::editor {

/// Who goes on a play-test, and what help they have.
struct PlaySetup {
    QStringList champions = {}; ///< In ranks. None for those whom a player would have.
    bool isPeaceful = false;
    bool isLit = false;   ///< Every level is in full light.
    bool hasKeys = false; ///< The party sets out with what every lock takes.

    static PlaySetup load();
    void store() const;

    /// Every monster group in it is a mechanism, so that it can be told apart wherever it has walked.
    std::shared_ptr<const World> worldOf(Dungeon dungeon) const;
    GameState newGame(const World& world, Pose start) const;

    bool operator==(const PlaySetup&) const = default;
};

/// Whether the author gave the id, and not worldOf().
bool isAuthorsId(const QString& id);

} // namespace dm::editor
