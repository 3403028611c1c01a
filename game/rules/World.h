#pragma once

#include "common/map/Dungeon.h"
#include "game/rules/GameState.h"

namespace dm {

/// A door tile with its parameters resolved.
struct Door {
    Place place;
    QString id;
    const DoorType* type = nullptr;     ///< Never null.
    const OrnateType* ornate = nullptr; ///< Null for none.
    bool hasButton = false;
    bool isHorizontal = false;
    std::optional<Direction> passage; ///< As Dungeon::doorPassage().
    DoorState initial;

    /// Whether the leaf faces whoever looks that way. One that lacks its Door Sides faces every way.
    bool standsAcross(Direction way) const { return !passage || passage == way || passage == opposite(way); }
};

/// A dungeon made ready to play: names are resolved once, here. Play never changes it.
class World {
public:
    explicit World(Dungeon dungeon);
    Q_DISABLE_COPY_MOVE(World)

    const Dungeon& dungeon() const { return m_dungeon; }
    const QList<Door>& doors() const { return m_doors; }
    /// An index into doors() and MechanismState::doors.
    std::optional<int> doorAt(Place place) const;

    /// A new game, with the party at `start`.
    GameState newGame(Pose start) const;
    GameState newGame() const { return newGame(m_dungeon.start); }

private:
    const Dungeon m_dungeon;
    QList<Door> m_doors; ///< In order of place.
};

} // namespace dm
