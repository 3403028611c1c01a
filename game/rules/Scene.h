#pragma once

#include "game/rules/Event.h"
#include "game/rules/world/Terrain.h"

namespace dm {

/// What a rule works on: the dungeon, the state to change, and the events so far.
struct Scene {
    const World& world;
    GameState& state;
    Terrain terrain{world, state};
    Events events{};
    /// The wires whose action is due now. settle() leaves none, so they are no part of the state.
    QList<int> dueWires{};
    /// How often each wire has carried an event since the machinery last settled.
    QHash<int, int> wireUses{};
    Firings* firings = nullptr; ///< Null if nobody watches.

    const Catalogs& catalogs() const { return world.dungeon().catalogs; }
    /// Each adds an event, whose other members the caller may then set.
    Event& tell(EventKind kind) { return events.emplace_back(Event{kind, state.party.pose.place}); }
    Event& tell(EventKind kind, int champion)
    {
        return events.emplace_back(Event{.kind = kind, .place = state.party.pose.place, .champion = champion});
    }
    Event& tell(EventKind kind, const Wagon& wagon)
    {
        return events.emplace_back(Event{kind, wagon.track.place, wagon.origin});
    }
    Event& tell(EventKind kind, const Group& group)
    {
        return events.emplace_back(Event{.kind = kind, .place = group.pose.place, .monster = group.type});
    }
};

} // namespace dm
