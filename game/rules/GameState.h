#pragma once

#include "common/catalog/Types.h"
#include "common/map/Geometry.h"

#include <QMap>
#include <optional>

namespace dm {

inline constexpr int ticksPerSecond = 30;

enum class Outcome : std::uint8_t { Playing, Won, Lost };
enum class DoorMotion : std::uint8_t { Still, Opening, Closing };

struct DoorState {
    /// Divisible by 100 and by most travel times, so that percents and ticks are both whole steps.
    static constexpr int fullyOpen = 3600;

    int openness = 0;
    DoorMotion motion = DoorMotion::Still;

    /// Whether a walker can enter.
    bool isOpen() const { return openness == fullyOpen && motion == DoorMotion::Still; }
    bool operator==(const DoorState&) const = default;
};

/// Everything that a dungeon's machinery remembers, apart from the clock.
struct MechanismState {
    QList<DoorState> doors; ///< In the order of World::doors().

    bool operator==(const MechanismState&) const = default;
};

struct ItemState {
    ItemId type;
    int serial = 0; ///< Tells it from every other item in this game.

    bool operator==(const ItemState&) const = default;
};

/// One corner of a tile.
struct Spot {
    Place place;
    Corner corner = Corner::NorthWest;

    auto operator<=>(const Spot&) const = default;
};

struct Party {
    Pose pose;
    int busyTicks = 0; ///< Until it can act again.
    std::optional<ItemState> hand;

    bool operator==(const Party&) const = default;
};

/// All that play changes: plain integers, cheap to copy.
struct GameState {
    qint64 tick = 0;
    Outcome outcome = Outcome::Playing;
    Party party;
    MechanismState mechanisms;
    QMap<Spot, QList<ItemState>> piles; ///< Never an empty pile; the last item is on top.

    bool operator==(const GameState&) const = default;
};

} // namespace dm
