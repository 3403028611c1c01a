#pragma once

#include "common/map/Dungeon.h"

namespace dm::editor {

/// Follows the levels of a dungeon through renames, at a cost that does not depend on their size.
class LevelNames {
public:
    LevelNames() = default;
    explicit LevelNames(const Dungeon& dungeon);

    /// For after each change that may have renamed one.
    void follow(const Dungeon& dungeon);
    /// What each of the first dungeon's levels is called now, or was when it was deleted.
    const QStringList& now() const { return m_now; }

private:
    QStringList m_now;
    QStringList m_lastSeen;
};

/// Where the tiles of a dungeon are after its levels have been added, moved, resized or deleted.
class LevelMap {
public:
    /// `names` are as LevelNames::now().
    LevelMap(const Dungeon& before, const Dungeon& after, const QStringList& names);

    /// Nothing if its level is gone. It may lie beyond the level's edge.
    std::optional<Place> toward(Place place) const;
    /// Nothing if it is gone.
    std::optional<Place> find(Place place) const;

private:
    struct Successor {
        int level = 0;
        TilePos shift;
    };

    const Dungeon& m_after;
    QList<std::optional<Successor>> m_levels;
};

} // namespace dm::editor
