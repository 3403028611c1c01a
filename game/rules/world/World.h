#pragma once

#include "game/rules/world/Mechanism.h"

namespace dm {

/// A dungeon made ready to play: names are resolved once, here. Play never changes it.
/// What play has changed is seen through a Terrain.
class World {
public:
    explicit World(Dungeon dungeon);
    Q_DISABLE_COPY_MOVE(World)

    const Dungeon& dungeon() const { return m_dungeon; }
    /// In the order of partsOf(), and then those that only a changer brings into being.
    const QList<Mechanism>& mechanisms() const { return m_mechanisms; }
    /// By the dungeon's wires. Nothing for one whose ends, event or action do not exist.
    const QList<std::optional<Link>>& links() const { return m_links; }

    /// The mechanism that the author gave a tile or face.
    std::optional<int> authoredAt(Site site) const;
    QList<int> devicesAt(Place place) const { return m_devices.value(place); }
    /// The trigger areas and blockers of a level.
    const QList<int>& regionsOn(int level) const { return m_regions[level]; }

    /// A game that has not yet begun, with the party at `start`.
    GameState newGame(Pose start) const;
    GameState newGame() const { return newGame(m_dungeon.start); }

private:
    void index(int mechanism, const Part& part);

    const Dungeon m_dungeon;
    QList<Mechanism> m_mechanisms;
    QList<std::optional<Link>> m_links;
    Machinery m_initial;
    QMap<Site, int> m_surfaces;
    QMap<Place, QList<int>> m_devices;
    QList<QList<int>> m_regions;
};

} // namespace dm
