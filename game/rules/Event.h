#pragma once

#include "common/catalog/Types.h"
#include "common/map/Geometry.h"

#include <QList>

namespace dm {

enum class EventKind : std::uint8_t {
    PartyArrived, ///< By a step. Whatever the tile then does to the party follows.
    PartyTurned,
    PartyFell,
    PartyTookStairs,
    PartyTeleported,
    PartyShifted, ///< Teleported in silence: the player must not be told.
    PartyHit,
    ButtonPressed,
    LeverMoved,
    LockFed,
    Unlocked,
    Drank,
    InscriptionRead,
    MessageShown,
    SoundPlayed,
    PlatePressed, ///< Not for a hidden plate.
    PlateReleased,
    WayOpened, ///< A pit, a teleporter or a secret wall.
    WayClosed,
    TerrainChanged,
    DoorStarted,
    DoorOpened,
    DoorClosed,
    DoorHeld, ///< It would close, but waits for the party to leave the doorway.
    ItemTaken,
    ItemDropped,
    ItemThrown,
    ItemLaunched,
    ItemLanded,
    ItemFell,
    ItemTeleported,
    ItemAppeared,
    ReceptorHit,
    Won,
};

/// Something that happened, for whatever shows or answers it.
struct Event {
    EventKind kind = EventKind::PartyArrived;
    Place place;                       ///< For a fall, stairs or a teleport, where it began.
    std::optional<int> mechanism = {}; ///< An index into World::mechanisms().
    std::optional<ItemId> item = {};

    bool operator==(const Event&) const = default;
};

using Events = QList<Event>;

} // namespace dm
