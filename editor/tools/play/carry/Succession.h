#pragma once

#include "editor/tools/play/carry/LevelMap.h"
#include "game/rules/world/World.h"

namespace dm::editor {

/// Which mechanism of an edited dungeon is which of the dungeon before: the one with its id, or else in its place.
class Succession {
public:
    Succession(const World& before, const World& after, const LevelMap& levels);

    /// Nothing if it is gone.
    std::optional<int> successorOf(int mechanism) const { return m_successors[mechanism]; }
    /// The same, but nothing too if an edit has made nonsense of the state that play gave it.
    std::optional<int> heirOf(int mechanism) const;
    /// A wire with the same ends, event and action.
    std::optional<int> successorOfWire(int wire) const;

private:
    void matchIds();
    void matchPlaces();
    bool worksAlike(const Mechanism& old, const Mechanism& now) const;

    const World& m_before;
    const World& m_after;
    const LevelMap& m_levels;
    QList<std::optional<int>> m_successors;
    QList<bool> m_isTaken; ///< By the edited dungeon's mechanisms.
};

} // namespace dm::editor
