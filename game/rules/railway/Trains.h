#pragma once

// What trains are made of, and how they are made up and taken apart.

#include "game/rules/machinery/Machine.h"

namespace dm {

const RollingStock& stockOf(const World& world, const Wagon& wagon);
/// The wagon whose power moves a train: its fastest engine, or with none its fastest cart.
const Wagon& motorOf(const World& world, const Train& train);
const RollingStock& powerOf(const World& world, const Train& train);
/// Units a tick.
int speedOf(const World& world, const Train& train);
inline constexpr int pushingSpeed = 5;
/// The cart on a tile, if that is what stands there.
std::optional<WagonRef> cartAt(const World& world, const GameState& state, Place place);

/// The track of a tile, and the direction along it, that goes most nearly that way. Nothing without rails.
std::optional<Track> trackToward(const Terrain& terrain, Pose pose);
/// Puts the wagons that the author placed on their rails, coupled as they ask. It leaves out those that are in a train
/// already, and any whose tile is taken.
void addAuthoredTrains(Scene& scene);
/// Puts what lies on the tile where the author has a cart into the cart.
void loadCarts(Scene& scene);
/// Whether the rules could have made it, leaving other trains aside.
bool isSound(const World& world, const Train& train);

/// Whether the rails lead on from a track to another, either way round, with no wall between.
bool leadsTo(const Terrain& terrain, Track track, Track other);
/// Whether an end of the `other` train stands next on the line after the head of the first. Both are at a middle.
bool isNextAhead(const Train& train, const Train& other);
/// Turns those who ride in a wagon as far as its nose has turned.
void swingRiders(Scene& scene, Place place, Direction noseBefore, Direction nose);
/// The train is at a middle.
void reverse(Scene& scene, int train);
/// Adds to the front of a train the wagons of the one that is next ahead, or that it has caught up with.
void join(Scene& scene, int train, int ahead);
/// Makes a new train of the wagons from this one to the tail, and returns its index. It is at a middle.
int split(Scene& scene, WagonRef first);

/// Tells each cart whether the party is in it.
void noteRiders(Scene& scene);
/// An engine's start, stop, toggle and reverse are orders to its whole train.
void answer(const Machine& machine, const RollingStock& stock, Signal signal);

} // namespace dm
