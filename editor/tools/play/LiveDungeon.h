#pragma once

#include "editor/document/parts/ObjectRef.h"
#include "game/rules/world/World.h"

#include <memory>

namespace dm::editor {

/// The index in the world of an object of its dungeon. Nothing if that is no mechanism.
std::optional<int> mechanismOf(const World& world, const ObjectRef& object);

/// A game told as a dungeon, so that the map can draw it as it draws the author's: a door that has opened `isOpened`,
/// and items and monsters are where play has taken them.
class LiveDungeon {
public:
    explicit LiveDungeon(std::shared_ptr<const World> world);

    /// Returns the tiles that may look different now.
    std::set<Place> follow(const GameState& state);

    const Dungeon& dungeon() const { return m_dungeon; }
    /// Those that may not look as the author left them, or have a mechanism that is on.
    const std::set<Place>& stirred() const { return m_stirred; }

private:
    Cell liveCell(Place place) const;
    void showState(const TypeDef& type, Params& params, std::optional<int> mechanism) const;
    Things liveThings(Place place) const;

    std::shared_ptr<const World> m_world;
    GameState m_shown;
    Dungeon m_dungeon;
    std::set<Place> m_stirred;
};

} // namespace dm::editor
