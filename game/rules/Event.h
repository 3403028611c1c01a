#pragma once

#include "common/map/Geometry.h"

#include <QList>

namespace dm {

enum class EventKind : std::uint8_t {
    PartyArrived,
    PartyTurned,
    ButtonPressed,
    DoorOpened,
    DoorClosed,
    DoorRebounded,
    ItemTaken,
    ItemDropped,
    Won,
};

/// Something that happened, for whatever shows or answers it.
struct Event {
    EventKind kind = EventKind::PartyArrived;
    Place place;

    bool operator==(const Event&) const = default;
};

using Events = QList<Event>;

} // namespace dm
