#pragma once

// What the party does with wagons, on foot and from aboard.

#include "game/rules/Command.h"
#include "game/rules/Scene.h"

namespace dm {

inline bool isRiding(const GameState& state)
{
    return state.fleet.at(state.party.pose.place).has_value();
}

/// How the party goes along with a train that it rides in or pushes.
struct Ride {
    int train = 0;
    Direction direction = Direction::North;
    int offset = 0; ///< Units past the middle of the party's tile; negative before it.
};

std::optional<Ride> rideOf(const GameState& state);

/// The wagon on the tile ahead, with no wall between.
std::optional<WagonRef> wagonAhead(const Terrain& terrain, const GameState& state);

/// A step into the end of a train of carts moves it one tile, and the party follows.
Verdict push(Scene& scene, Direction direction);
/// Puts what is in the hand into the cart ahead, or takes the top of its cargo, or else climbs in.
Verdict useWagon(Scene& scene, WagonRef wagon);
/// Throws the switch on the tile ahead.
Verdict useSwitch(Scene& scene);

/// Into the cart ahead, where the party turns to look along the line.
Verdict board(Scene& scene);
/// Onto a free tile: ahead if it can, and off the rails if it can.
Verdict alight(Scene& scene);

/// Forward is the way that the party looks. The other way brakes, and from rest reverses. For a party that looks
/// across the rails, forward goes on and back only brakes.
Verdict drive(Scene& scene, bool isForward);

/// The line before the party's train, in the direction of travel or else of its gaze.
struct Outlook {
    static constexpr int tiles = 12;

    /// A switch that the train will come to by its trunk.
    struct Junction {
        int mechanism = 0;
        int distance = 1; ///< In tiles from the head.
        Tracks branches;  ///< The one farther left comes first.
        int set = 0;      ///< Which of them the train will take.
        bool isFree = false;
    };

    Track start; ///< The head's.
    QList<Track> line;
    std::optional<Junction> junction;
};

/// Nothing unless the party rides.
std::optional<Outlook> outlookOf(const World& world, const GameState& state);
/// Sets the outlook's switch to its left or its right branch.
Verdict steer(Scene& scene, bool isRight);

/// An end of a wagon at which another stands.
struct Coupling {
    WagonRef wagon;
    WagonRef neighbour;

    bool isMade() const { return wagon.train == neighbour.train; }
};

/// Those of the party's own wagon, or on foot of the one ahead: first ahead, then to the right, the left and behind.
QList<Coupling> couplingsInReach(const Terrain& terrain, const GameState& state);
/// Makes the first of them that is undone, or undoes the first that is made.
Verdict workCoupling(Scene& scene, bool makes);

} // namespace dm
