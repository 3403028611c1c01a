#pragma once

#include "game/rules/world/Terrain.h"

#include <QSet>

namespace dm {

inline size_t qHash(Place place, size_t seed = 0)
{
    return qHashMulti(seed, place.level, place.tile.x, place.tile.y);
}

} // namespace dm

namespace dm::prover {

using Places = QSet<Place>;

/// A tile that a missile may come to.
struct Waypoint {
    Pose pose;
    int tiles = 0;                 ///< Flown so far.
    bool mayStop = false;          ///< Something here may end its flight early.
    bool isBarred = false;         ///< A walker could not be sure to follow it here, doors aside.
    bool passedDoor = false;       ///< On a tile before this one.
    bool passedFickleDoor = false; ///< One that may let a missile by and not a walker.

    bool operator==(const Waypoint&) const = default;
};

/// What may and what must be true of a dungeon's geometry, however play goes on from a state.
class Layout {
public:
    Layout(const World& world, const GameState& state);

    const World& world() const { return m_terrain.world(); }
    const Mechanism& operator[](int mechanism) const { return world().mechanisms()[mechanism]; }
    int mechanismCount() const { return static_cast<int>(world().mechanisms().size()); }
    const Terrain& terrain() const { return m_terrain; }

    /// Whether neither a wire nor the party can change it.
    bool isFixed(int mechanism) const { return !m_loose.contains(mechanism); }
    /// Those that a tile or face has, or that a changer may give it.
    QList<int> mechanismsOf(Site site) const;
    bool isChangeable(Site site) const { return m_changeable.contains(site); }
    bool mayBeFloor(Place place) const { return !m_terrain.isRock(place) || isChangeable({place}); }
    /// Those that are on the map.
    QList<Place> placesIn(const Region& region) const;
    bool hasRails(Place place) const { return m_rails.contains(place); }
    const Places& rails() const { return m_rails; }

    /// Whether the faces and blockers that way let a mover pass: at some time, and at all times. Doors are left out.
    bool mayCross(Mover mover, Place from, Direction way) const;
    bool mustCross(Mover mover, Place from, Direction way) const;

    /// Where a pit, stairs or a teleporter here may lead.
    QList<Place> jumpsFrom(Place place) const { return m_jumps.value(place); }
    QList<Place> jumpTiles() const { return m_jumps.keys(); }
    /// The tile itself, and all to which chains of those may lead.
    QList<Place> landingsFrom(Place place) const;
    /// Every tile that a missile may come to, its first included.
    QList<Waypoint> flightFrom(Pose pose, int range) const;

private:
    void add(int index, const Mechanism& mechanism);
    void addJump(int index, const Mechanism& mechanism);
    bool mayShift(Place from, Direction way) const;
    bool isPassable(Mover mover, Place from, Direction way) const;
    void findFickle();
    bool isHarmless(Place place) const;
    bool hasDoor(Place place) const;
    QList<Waypoint> arrivalsAt(Waypoint point) const;

    Terrain m_terrain;
    const Machinery& m_machinery;
    QSet<int> m_loose;
    QSet<int> m_fickle; ///< They may change by themselves, or as the party walks.
    QHash<Place, QList<int>> m_surfaces;
    std::set<Site> m_changeable;
    std::set<Site> m_shiftingFaces;
    Places m_shiftingBlocks;
    Places m_rails;
    QHash<Place, QList<Place>> m_jumps;
};

} // namespace dm::prover
