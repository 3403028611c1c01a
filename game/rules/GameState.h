#pragma once

#include "common/catalog/Types.h"
#include "common/map/Geometry.h"

#include <QMap>
#include <optional>
#include <set>

namespace dm {

inline constexpr int ticksPerSecond = 30;

enum class Outcome : std::uint8_t { Playing, Won, Lost };

/// What one mechanism remembers. Each kind in world/Mechanism.h says what it keeps in `isOn` and `value`.
struct MechanismState {
    bool isEnabled = true;
    bool isSpent = false; ///< It works once only, and has.
    bool isOn = false;
    int value = 0;

    bool isLive() const { return isEnabled && !isSpent; }
    bool operator==(const MechanismState&) const = default;
};

/// An event on its way along a wire that has a delay.
struct Pulse {
    int ticksLeft = 0;
    int wire = 0; ///< An index into the dungeon's wires.

    bool operator==(const Pulse&) const = default;
};

/// A source that a gate last heard to be on.
struct LiveInput {
    int gate = 0;
    int source = 0;

    auto operator<=>(const LiveInput&) const = default;
};

/// Everything that a dungeon's machinery remembers. Its times count from now, so it knows nothing of the clock.
/// Mechanisms are named by their index in World::mechanisms().
struct Machinery {
    QList<MechanismState> states;
    std::set<int> running; ///< The mechanisms that the next tick has to move.
    QList<Pulse> pulses;   ///< In the order of their arrival.
    std::set<LiveInput> liveInputs;
    QMap<Site, int> changedBy; ///< The tiles and faces that are not as authored, and the changer of each.

    bool operator==(const Machinery&) const = default;
};

struct ItemState {
    ItemId type;
    int serial = 0; ///< Tells it from every other item in this game.

    bool operator==(const ItemState&) const = default;
};

/// Where items lie: one corner of a tile, or the alcove of one of its faces.
struct Spot {
    Place place;
    Corner corner = Corner::NorthWest;
    std::optional<Direction> side = {};

    static constexpr Spot inAlcove(Site face) { return {face.place, {}, face.side}; }
    constexpr Site site() const { return {place, side}; }
    auto operator<=>(const Spot&) const = default;
};

/// An item in flight. It goes from corner to corner, and so keeps to its lane.
struct Missile {
    static constexpr int ticksPerMove = 2;

    ItemState item;
    Place place;
    Corner corner = Corner::NorthWest;
    Direction direction = Direction::North;
    int movesLeft = 0;
    int age = 0; ///< Ticks since it reached this corner.

    /// One that leaves nothing has no serial and is in no count, so that a repeating trap repeats its states too.
    bool shatters() const { return item.serial == 0; }
    bool operator==(const Missile&) const = default;
};

struct Party {
    Pose pose;
    int busyTicks = 0; ///< Until it can act again. Only its own commands make it busy.
    std::optional<ItemState> hand;

    bool carries(ItemId type) const { return hand && hand->type == type; }
    bool operator==(const Party&) const = default;
};

/// All that play changes: plain integers, cheap to copy.
struct GameState {
    qint64 tick = 0;
    bool hasBegun = false; ///< Until then everything stands as authored, even over an open pit.
    Outcome outcome = Outcome::Playing;
    Party party;
    Machinery machinery;
    QMap<Spot, QList<ItemState>> piles; ///< Never an empty pile; the last item is on top.
    QList<Missile> missiles;
    int itemsMade = 0;  ///< The highest serial so far.
    int itemsSpent = 0; ///< Every other item made is in the hand, in a pile or in flight.

    bool operator==(const GameState&) const = default;
};

} // namespace dm
