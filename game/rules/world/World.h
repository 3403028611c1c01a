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
    /// Those of a tile's monster groups that have an id.
    QList<int> groupsAt(Place place) const { return m_groups.value(place); }
    const Railway& railway() const { return m_railway; }
    std::optional<int> switchAt(Place place) const;
    const QList<int>& wagons() const { return m_wagons; }
    const QList<int>& areasOn(int level) const { return m_areas[level]; }
    const QList<int>& blockersOn(int level) const { return m_blockers[level]; }

    /// Who is in the party at the start: nobody if there are portraits, and else the first four in the catalog.
    QList<ChampionId> firstParty() const;
    const Machinery& initialMachinery() const { return m_initial; }

    /// A game that has not yet begun, with the party at `start`.
    GameState newGame(Pose start, const QList<ChampionId>& party) const;
    GameState newGame(Pose start) const { return newGame(start, firstParty()); }
    GameState newGame() const { return newGame(m_dungeon.start); }

private:
    void index(int mechanism, const Part& part);

    const Dungeon m_dungeon;
    const Railway m_railway;
    QList<Mechanism> m_mechanisms;
    QList<std::optional<Link>> m_links;
    Machinery m_initial;
    QMap<Site, int> m_surfaces;
    QMap<Place, QList<int>> m_devices;
    QMap<Place, QList<int>> m_groups;
    QMap<Place, int> m_switches;
    QList<int> m_wagons;
    QList<QList<int>> m_areas;
    QList<QList<int>> m_blockers;
};

} // namespace dm
